import { type Host, MENUS } from '../../shared/host/host';
import { VIEW_COMMANDS } from '../canvas/view-commands';
import { EXPORT_COMMANDS } from '../features/export/export-commands';
import { HELP_COMMANDS } from '../features/help/help';
import { LESSON_COMMANDS } from '../features/lessons/lessons';
import { MANAGE_SAVED } from '../features/load/saved-mazes';
import type { Command } from '../state/command';
import { EDIT_COMMANDS } from '../state/commands/edit-commands';
import { FILE_COMMANDS } from '../state/commands/file-commands';
import { RUN_COMMANDS } from '../state/commands/run-commands';
import { MODES } from './modes';
import { UPDATE } from './offline';

/** Every command of this edition, in the order of the menus. */
export function commandsFor(host: Host): Command[] {
  const commands: Command[] = [
    ...[FILE_COMMANDS, EDIT_COMMANDS, VIEW_COMMANDS, RUN_COMMANDS].flatMap(Object.values),
    ...EXPORT_COMMANDS,
    ...LESSON_COMMANDS,
    UPDATE,
    MANAGE_SAVED,
    ...HELP_COMMANDS,
    ...MODES.flatMap((mode) => mode.commands ?? []),
  ];
  return commands
    .filter(({ onlyIn }) => onlyIn !== (host.desktop ? 'browser' : 'desktop'))
    .sort((one, other) => MENUS.indexOf(one.menu) - MENUS.indexOf(other.menu) || (one.group ?? 0) - (other.group ?? 0));
}

/** Whether a line goes above this command of a sorted list. */
export function startsGroup(commands: Command[], index: number): boolean {
  const [before, command] = [commands[index - 1], commands[index]];
  return before !== undefined && (before.menu !== command.menu || before.group !== command.group);
}
