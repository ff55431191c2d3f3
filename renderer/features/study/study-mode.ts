import { SCENARIO_ENDING } from '../../../shared/host/file-names';
import type { Command } from '../../state/command';
import type { Mode } from '../../state/mode';
import { addAnswers, answersIn, pastedAnswer } from './marks/add-answers';
import { deselectAnswer } from './marks/marks-state';
import { present } from './present';
import { openScenarios } from './scenarios';
import { StudyPanel } from './study-panel';
import { StudyStage } from './study-stage';

const COMMANDS: Command[] = [
  {
    label: 'Present',
    menu: 'View',
    group: 1,
    keys: ['F5'],
    onlyIn: 'desktop',
    run(state) {
      state.openMode(studyMode);
      present(state);
    },
  },
  {
    label: 'Open Scenarios…',
    menu: 'File',
    run: ({ openChosen, host }) => openChosen(host.chooseFile),
    opens: SCENARIO_ENDING,
    async open(state, file, tools) {
      if (await openScenarios(state, file, tools)) state.openMode(studyMode);
    },
  },
];

export const studyMode: Mode = {
  name: 'Study',
  Stage: StudyStage,
  Panel: StudyPanel,
  commands: COMMANDS,
  showsMaze: true,
  hasTimeline: () => true,
  returnToSearch: deselectAnswer,
  // Several files are a class's answers.
  takeFiles: async (state, files) =>
    !(files.length === 1 && files[0].type.startsWith('image/')) &&
    addAnswers(state, await answersIn(files), { mayBeAMaze: files.length === 1 }),
  takeText: (state, text) => addAnswers(state, [pastedAnswer(state, text)], { mayBeAMaze: true }),
};
