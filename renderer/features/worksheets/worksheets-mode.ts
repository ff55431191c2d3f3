import type { Command } from '../../state/command';
import type { Mode } from '../../state/mode';
import { loadPrintWorker } from '../../worker/engine';
import { printWorksheet } from './worksheet-actions';
import { WorksheetPanel } from './worksheet-panel';
import { WorksheetStage } from './worksheet-stage';

const PRINT: Command = {
  label: 'Print…',
  menu: 'File',
  group: 2,
  keys: ['CmdOrCtrl+P'],
  isInMoreMenu: true,
  run: (state) => (state.mode === worksheetsMode ? printWorksheet(state, 'printer') : state.openMode(worksheetsMode)),
};

export const worksheetsMode: Mode = {
  name: 'Print',
  Stage: WorksheetStage,
  Panel: WorksheetPanel,
  commands: [PRINT],
  showsMaze: false,
  preload: loadPrintWorker,
};
