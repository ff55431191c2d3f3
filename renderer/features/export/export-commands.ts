import type { Command } from '../../state/command';
import { EXPORT_LABEL } from '../../ui/export-button';
import { copyPath } from './export-actions';
import { ExportDialog } from './export-dialog';

export const EXPORT_COMMANDS: Command[] = [
  {
    label: EXPORT_LABEL,
    menu: 'File',
    group: 2,
    keys: ['CmdOrCtrl+E'],
    isInMoreMenu: true,
    run: ({ showDialog }) => showDialog(ExportDialog),
  },
  { label: 'Copy Path as Coordinates', menu: 'Edit', group: 1, isInMoreMenu: true, run: copyPath },
];
