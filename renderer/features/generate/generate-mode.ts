import type { Mode } from '../../state/mode';
import { shownCarving } from '../../state/runs/carving';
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

  generate(state, generator = state.settings.generator) {
    const { settings, choose, generate } = state;
    const { loops, terrain, watchCarving: watch, shape } = settings;
    const ends = endChoices({ ...settings, generator }).chosen;
    choose({ generator });
    // Whoever was sent a carving goes on watching them.
    const continuesLesson = shownCarving(state) !== null;
    void generate(generator, { loops, terrain, watch, shape, ends, outline: chosenOutline(settings), continuesLesson });
  },

  takeFiles: async (state, [file]) =>
    outlineChoice(state.settings) === 'picture' &&
    file.type.startsWith('image/') &&
    takeSilhouette(state, file).then(() => true),
};
