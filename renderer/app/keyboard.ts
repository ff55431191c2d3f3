import { IS_MAC, isTextBox, shortcutOf } from '../host/keys';
import { isEnabled, runCommand } from '../state/command';
import { hasDialog } from '../state/shell-slice';
import type { AppStore } from '../state/store';

/** Whether the focused control has its own use for a key pressed without Ctrl. */
function isControlsKey({ target, key }: KeyboardEvent): boolean {
  const controls = /^(Home|End)$/.test(key)
    ? 'input[type=range], [role=tab], .popover'
    : /^(Arrow|Page)/.test(key)
      ? 'input:not([type=checkbox]), select, [role=tab], .long-table, .popover'
      : '.popover';
  return target instanceof Element && target.closest(controls) !== null;
}

export function listenToKeys(store: AppStore): void {
  addEventListener('keydown', (event) => {
    if (event.isComposing || event.defaultPrevented) return;
    const state = store.getState();
    const shortcut = shortcutOf(event);
    const command = state.commands.find(({ keys }) => keys?.includes(shortcut));
    // On a Mac, Option with a letter types a letter.
    if (!command || (isTextBox(event.target) && (command.yieldsToText || (IS_MAC && event.altKey)))) return;

    const isPlainKey = !event.ctrlKey && !event.metaKey && event.key !== 'F1';
    const mayRun = !hasDialog(state) && isEnabled(command, state) && !(isPlainKey && isControlsKey(event));
    // Even when it does nothing here, Ctrl+R must not reach the browser.
    if (mayRun || !isPlainKey) event.preventDefault();
    if (mayRun && (command.repeats || !event.repeat)) runCommand(command, store);
  });
}
