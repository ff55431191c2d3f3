import { lazy } from 'react';
import { fetchedLate } from '../../host/fetched-late';
import type { Command } from '../../state/command';
import type { Mode } from '../../state/mode';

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
  Stage: lazy(async () => ({ default: (await loadTab()).WorksheetStage })),
  Panel: lazy(async () => ({ default: (await loadTab()).WorksheetPanel })),
  commands: [PRINT],
  showsMaze: false,
  preload: loadTab,
};
