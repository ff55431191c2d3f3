import type { Command } from '../../state/command';
import type { Mode } from '../../state/mode';
import { markFiles } from './marking';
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
    opens: /\.scen$/i,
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
  // One file is a maze to open, and several are a class's answers.
  takeFiles: async (state, files) => files.length > 1 && markFiles(state, files).then(() => true),
};
