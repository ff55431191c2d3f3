import { describeShortcut } from '../../host/keys';
import type { Command } from '../command';
import { openPasted } from '../command';
import { isUnsaved } from '../doc-slice';
import { pastedPicture } from '../files/read-source';
import type { AppState } from '../store';

/** Generate, then Save at once, means saving the new maze. But edits that were about to be let go are saved instead. */
async function withMazeSettled(state: AppState, save: () => Promise<boolean>): Promise<void> {
  if (isUnsaved(state)) state.cancel('maze');
  else if (state.tasks.maze && (!(await state.tasks.maze.finished) || state.now().reviewing)) return;
  await save();
}

export const FILE_COMMANDS = {
  load: {
    label: 'Load…',
    menu: 'File',
    keys: ['CmdOrCtrl+L', 'Alt+A'],
    run: ({ showLoadMenu }) => showLoadMenu(true),
  },
  open: {
    label: 'Open…',
    menu: 'File',
    keys: ['CmdOrCtrl+O'],
    isInMoreMenu: true,
    run: ({ openChosen, host }) => openChosen(host.chooseFile),
  },
  paste: {
    label: 'Open from Clipboard',
    menu: 'File',
    isInMoreMenu: true,
    run(state) {
      const { attempt, open, tell } = state;
      // Over plain http, and in Firefox before 127, a page gets the clipboard only from the keys.
      if (!navigator.clipboard?.read)
        return tell('news', `Press ${describeShortcut('CmdOrCtrl+V')} to open what you copied.`);
      return attempt('read the clipboard', async () => {
        const [item] = await navigator.clipboard.read();
        if (!item?.types.includes('image/png')) return openPasted(state, await navigator.clipboard.readText());
        return open(await pastedPicture(await item.getType('image/png')));
      });
    },
  },
  review: {
    label: 'Change Reading…',
    menu: 'File',
    isInMoreMenu: true,
    enabled: ({ doc }) => doc.source !== null,
    run: ({ reviewReading }) => reviewReading(),
  },
  save: {
    label: 'Save',
    menu: 'File',
    group: 1,
    keys: ['CmdOrCtrl+S'],
    isInMoreMenu: true,
    run: (state) => withMazeSettled(state, state.save),
  },
  saveAs: {
    label: 'Save As…',
    menu: 'File',
    group: 1,
    keys: ['CmdOrCtrl+Shift+S'],
    isInMoreMenu: true,
    run: (state) => withMazeSettled(state, state.saveAs),
  },
  showFolder: {
    label: 'Show Mazes Folder',
    menu: 'File',
    group: 3,
    isInMoreMenu: true,
    onlyIn: 'desktop',
    run: ({ attempt, host }) => attempt('show the Mazes folder', async () => host.desktop?.showFolder()),
  },
  chooseFolder: {
    label: 'Choose Mazes Folder…',
    menu: 'File',
    group: 3,
    isInMoreMenu: true,
    onlyIn: 'desktop',
    run: ({ attempt, host }) => attempt('choose a folder', async () => host.desktop?.chooseFolder()),
  },
  close: {
    label: 'Close Window',
    menu: 'File',
    group: 4,
    keys: ['CmdOrCtrl+W'],
    onlyIn: 'desktop',
    async run({ mayDiscard, writesFinished, finishCopy, host }) {
      if (!(await mayDiscard())) return;
      await Promise.allSettled([writesFinished(), finishCopy()]);
      await host.desktop?.close();
    },
  },
} satisfies Record<string, Command>;
