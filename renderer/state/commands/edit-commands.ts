import { endsOf } from '../../../shared/maze/goals';
import { missingEnds } from '../../../shared/maze/maze';
import { isTextBox } from '../../host/keys';
import type { Command } from '../command';
import type { AppState } from '../store';

function history(label: string, keys: string[], way: 'undo' | 'redo'): Command {
  function run(state: AppState): void {
    // macOS sends these keys through the menu even from a text box.
    if (isTextBox(document.activeElement)) document.execCommand(way);
    else if (state.mode.showsMaze) state[way]();
  }
  return { label, menu: 'Edit', keys, repeats: true, yieldsToText: true, run };
}

export const EDIT_COMMANDS = {
  undo: history('Undo', ['CmdOrCtrl+Z'], 'undo'),
  redo: history('Redo', ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'], 'redo'),
  swapEnds: {
    label: 'Swap Start and End',
    menu: 'Edit',
    isInMoreMenu: true,
    enabled: ({ doc: { maze }, mode }) => mode.showsMaze && missingEnds(maze).length === 0 && endsOf(maze).length === 1,
    run: ({ swapEnds }) => swapEnds(),
  },
} satisfies Record<string, Command>;
