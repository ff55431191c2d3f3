import type { Mode } from '../../state/mode';
import { MazeStage } from '../../ui/stage/maze-stage';
import { StudyPanel } from './study-panel';

export const studyMode: Mode = {
  name: 'Study',
  Stage: MazeStage,
  Panel: StudyPanel,
  showsMaze: true,
  hasTimeline: () => true,
};
