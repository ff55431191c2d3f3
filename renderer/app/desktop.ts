import type { Desktop, MenuEntry } from '../../shared/host/host';
import { isEnabled, runCommand } from '../state/command';
import { FILE_COMMANDS } from '../state/commands/file-commands';
import { hasWorkAtRisk } from '../state/doc-slice';
import { hasDialog } from '../state/shell-slice';
import { type AppState, type AppStore, follow } from '../state/store';
import { startsGroup } from './commands';
import { chooseOne } from './drops';

function menuOf(state: AppState): MenuEntry[] {
  return state.commands.map((command, index, commands) => ({
    label: command.label,
    menu: command.menu,
    startsGroup: startsGroup(commands, index) && commands[index - 1].menu === command.menu,
    accelerator: command.keys?.[0],
    isFollowedByRecent: command === FILE_COMMANDS.open,
    // A dialog's text box needs Undo and Redo.
    enabled:
      isEnabled(command, state) && (!hasDialog(state) || (command.menu === 'Edit' && command.yieldsToText === true)),
  }));
}

/** Joins the store to the menu bar, the window's close button, and the files that the system hands over. */
export function connectDesktop(store: AppStore, desktop: Desktop): void {
  follow(
    store,
    (state) => JSON.stringify(menuOf(state)),
    (menu) => desktop.setMenu(JSON.parse(menu)),
  );
  desktop.onCommand((label) => {
    const command = store.getState().commands.find((each) => each.label === label);
    if (command) runCommand(command, store);
  });

  follow(store, hasWorkAtRisk, desktop.setUnsaved);
  desktop.onCloseAsked(() => runCommand(FILE_COMMANDS.close, store));

  async function openLaunchFile(): Promise<void> {
    const { doc, Dialog, openChosen, showDialog } = store.getState();
    await openChosen(async () => (await chooseOne(await desktop.takeLaunchFiles(), store.getState())) ?? null);
    // A dialog that was open is about the maze that has been replaced.
    if (Dialog && store.getState().doc.maze !== doc.maze) showDialog(null);
  }
  desktop.onLaunchFile(openLaunchFile);
  void openLaunchFile();
}
