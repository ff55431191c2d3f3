import type { Mode } from '../../state/mode';
import { MazeStage } from '../../ui/stage/maze-stage';
import { GeneratePanel } from './generate-panel';

export const generateMode: Mode = {
  name: 'Generate',
  Stage: MazeStage,
  Panel: GeneratePanel,
  showsMaze: true,
  hasSizeBox: true,
  hasTimeline: ({ settings }) => settings.watchCarving,

  generate({ settings, choose, generate }, generator = settings.generator) {
    choose({ generator });
    void generate(generator, { loops: settings.loops, terrain: settings.terrain, watch: settings.watchCarving });
  },
};
