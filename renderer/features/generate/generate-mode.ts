import type { Mode } from '../../state/mode';
import { MazeStage } from '../../ui/stage/maze-stage';
import { endChoices } from './end-choices';
import { GeneratePanel } from './generate-panel';
import { chosenOutline, outlineChoice, takeSilhouette } from './outlines';

export const generateMode: Mode = {
  name: 'Generate',
  Stage: MazeStage,
  Panel: GeneratePanel,
  showsMaze: true,
  sizeBox: 'cells',
  hasTimeline: ({ settings }) => settings.watchCarving,

  generate({ settings, choose, generate }, generator = settings.generator) {
    const { loops, terrain, watchCarving: watch, shape } = settings;
    const ends = endChoices({ ...settings, generator }).chosen;
    choose({ generator });
    void generate(generator, { loops, terrain, watch, shape, ends, outline: chosenOutline(settings) });
  },

  takeFiles: async (state, [file]) =>
    outlineChoice(state.settings) === 'picture' &&
    file.type.startsWith('image/') &&
    takeSilhouette(state, file).then(() => true),
};
