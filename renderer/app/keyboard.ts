import { tinykeys } from 'tinykeys';
import type { AppStore } from '../state/store';
import {
  COMMANDS,
  type Command,
  type CommandId,
  commandsFor,
  hasDialog,
  isEnabled,
  isTextBox,
  runCommand,
} from './commands';

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);

/** The first shortcut in Electron's notation. */
export function acceleratorOf(id: CommandId): string | undefined {
  return (COMMANDS[id] as Command).keys?.[0].replace('$mod', 'CmdOrCtrl').replace('Digit', '');
}

export function shortcutOf(id: CommandId): string | undefined {
  return acceleratorOf(id)
    ?.replace('CmdOrCtrl+', IS_MAC ? '⌘' : 'Ctrl+')
    .replace('Escape', 'Esc');
}

/** Whether the focused control has its own use for a key pressed without Ctrl. */
function isControlsKey({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || !(target instanceof Element)) return false;
  const isJump = key === 'Home' || key === 'End';
  return target.closest(isJump ? 'select, input[type=range], [role=tab], .popover' : 'select, .popover') !== null;
}

export function listenToKeys(store: AppStore): void {
  const bindings = commandsFor(store.getState()).flatMap(([id, { keys = [], yieldsToText, menu }]) =>
    keys.map((key) => [
      key,
      (event: KeyboardEvent): void => {
        const state = store.getState();
        const isTyping = isTextBox(event.target) && (yieldsToText || (IS_MAC && event.altKey));
        if (hasDialog(state) || isTyping || isControlsKey(event) || !isEnabled(id, state)) return;
        event.preventDefault();
        // Stepping, zooming and undoing repeat while the key is held.
        if (!event.repeat || (id !== 'play' && ['Run', 'View', 'Edit'].includes(menu))) runCommand(id, store);
      },
    ]),
  );
  tinykeys(window, Object.fromEntries(bindings), { ignore: (event) => event.isComposing || event.defaultPrevented });
}
