import type { Mode } from '../../state/mode';
import { MazeStage } from '../../ui/stage/maze-stage';
import { BACKTRACKER, GENERATE, SOLVE_COMMANDS } from './maze-commands';
import { MazePanel } from './maze-panel';

export const mazeMode: Mode = {
  name: 'Maze',
  Stage: MazeStage,
  Panel: MazePanel,
  commands: [GENERATE, BACKTRACKER, ...Object.values(SOLVE_COMMANDS)],
  showsMaze: true,
  sizeBox: 'squares',
  hasSpeedSlider: true,
};
