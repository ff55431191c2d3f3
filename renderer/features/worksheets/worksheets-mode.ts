import { fetchedLate } from '../../host/fetched-late';
import type { Command } from '../../state/command';
import type { Mode } from '../../state/mode';
import { late } from '../../ui/late';

const loadTab = (): Promise<typeof import('./worksheet-tab')> => fetchedLate(import('./worksheet-tab'));

const PRINT: Command = {
  label: 'Print…',
  menu: 'File',
  group: 2,
  keys: ['CmdOrCtrl+P'],
  isInMoreMenu: true,
  run: async (state) =>
    state.mode === worksheetsMode ? (await loadTab()).printWorksheet(state, 'printer') : state.openMode(worksheetsMode),
};

export const worksheetsMode: Mode = {
  name: 'Print',
  Stage: late(async () => (await loadTab()).WorksheetStage),
  Panel: late(async () => (await loadTab()).WorksheetPanel),
  commands: [PRINT],
  showsMaze: false,
  preload: loadTab,
};
