import type { GeneratorId } from '../../shared/generators/registry';
import type { MenuEntry } from '../../shared/host/host';
import type { SolverId } from '../../shared/solvers/registry';
import { fit, zoomBy } from '../canvas/viewpoint';
import { forgetDraft } from '../state/files/draft';
import type { Playback } from '../state/runs/playback';
import { showsMaze } from '../state/shell-slice';
import type { AppState, AppStore } from '../state/store';

export interface Command {
  label: string;
  menu: MenuEntry['menu'];
  startsGroup?: boolean;
  /** In tinykeys' notation. The first is the one shown. */
  keys?: string[];
  /** A text box has its own use for these keys. */
  yieldsToText?: boolean;
  desktopOnly?: boolean;
  enabled?(state: AppState): boolean;
  run(state: AppState, store: AppStore): unknown;
}

const ZOOM_STEP = 1.5;

function generator(label: string, id: GeneratorId, keys: string[]): Command {
  return { label, menu: 'Maze', keys, run: ({ generate }) => generate(id, { writesFile: id === 'prims' }) };
}

function solver(label: string, id: SolverId, digit: number): Command {
  return {
    label,
    menu: 'Maze',
    startsGroup: digit === 1,
    keys: [`$mod+Digit${digit}`],
    run({ tab, openTab, choose, solve, settings }) {
      if (tab === 'compare' || !showsMaze(tab)) openTab('maze');
      choose({ solver: id });
      return solve([id], settings.progressive ? 'play' : tab === 'study' ? 'end' : 'instant');
    },
  };
}

function transport(label: string, key: string, move: (playback: Playback) => void): Command {
  return {
    label,
    menu: 'Run',
    keys: [key],
    yieldsToText: true,
    enabled: ({ run }) => Boolean(run?.playback.steps),
    run: ({ run }) => run && move(run.playback),
  };
}

function zoom(label: string, keys: string[], factor: number): Command {
  return {
    label,
    menu: 'View',
    keys,
    enabled: ({ tab }) => showsMaze(tab),
    run: ({ doc }) => zoomBy(doc.maze, factor),
  };
}

function history(label: string, keys: string[], way: 'undo' | 'redo'): Command {
  // macOS sends these keys through the menu even from a text box.
  const run = (state: AppState): unknown =>
    isTextBox(document.activeElement) ? document.execCommand(way) : state[way]();
  return { label, menu: 'Edit', keys, yieldsToText: true, run };
}

function dialog(label: string, menu: Command['menu'], name: AppState['dialog'], keys?: string[]): Command {
  return { label, menu, keys, run: (_state, store) => store.setState({ dialog: name }) };
}

/** Feeds the buttons, the menus and the keyboard. */
export const COMMANDS = {
  new: { label: 'New Blank Maze', menu: 'File', keys: ['$mod+N'], run: ({ newBlankMaze }) => newBlankMaze() },
  load: {
    label: 'Load…',
    menu: 'File',
    keys: ['$mod+L', 'Alt+KeyA'],
    run: ({ showLoadMenu }) => showLoadMenu(true),
  },
  open: { label: 'Open…', menu: 'File', keys: ['$mod+O'], run: ({ openChosen, host }) => openChosen(host.chooseFile) },
  paste: {
    label: 'Open from Clipboard',
    menu: 'File',
    run: ({ attempt, open }) =>
      attempt('read the clipboard', async () => open({ pasted: await navigator.clipboard.readText() })),
  },
  review: {
    label: 'Change Reading…',
    menu: 'File',
    enabled: ({ doc }) => doc.source !== null,
    run: ({ reviewReading }) => reviewReading(),
  },
  save: { label: 'Save', menu: 'File', startsGroup: true, keys: ['$mod+S'], run: ({ save }) => save() },
  'save-as': { label: 'Save As…', menu: 'File', keys: ['$mod+Shift+S'], run: ({ saveAs }) => saveAs() },
  export: dialog('Export…', 'File', 'export', ['$mod+E']),
  print: {
    label: 'Print Worksheets…',
    menu: 'File',
    keys: ['$mod+P'],
    run: ({ tab, openTab, printWorksheet }) =>
      tab === 'worksheets' ? printWorksheet('printer') : openTab('worksheets'),
  },
  'show-folder': {
    label: 'Show Mazes Folder',
    menu: 'File',
    startsGroup: true,
    desktopOnly: true,
    run: ({ attempt, host }) => attempt('show the Mazes folder', async () => host.desktop?.showFolder()),
  },
  'choose-folder': {
    label: 'Choose Mazes Folder…',
    menu: 'File',
    desktopOnly: true,
    run: ({ attempt, host }) => attempt('choose a folder', async () => host.desktop?.chooseFolder()),
  },
  close: {
    label: 'Close Window',
    menu: 'File',
    startsGroup: true,
    keys: ['$mod+W'],
    desktopOnly: true,
    async run({ mayDiscard, writesFinished, host }) {
      if (!(await mayDiscard())) return;
      await Promise.allSettled([writesFinished(), forgetDraft()]);
      await host.desktop?.close();
    },
  },

  undo: history('Undo', ['$mod+Z'], 'undo'),
  redo: history('Redo', ['$mod+Shift+Z', '$mod+Y'], 'redo'),
  'copy-path': {
    label: 'Copy Path as Coordinates',
    menu: 'Edit',
    startsGroup: true,
    run: ({ copyPath }) => copyPath(),
  },

  'zoom-in': zoom('Zoom In', ['$mod+=', '$mod+[Shift]++'], ZOOM_STEP),
  'zoom-out': zoom('Zoom Out', ['$mod+-'], 1 / ZOOM_STEP),
  fit: { label: 'Fit', menu: 'View', keys: ['$mod+Digit0'], run: fit },

  prims: generator('Prims-Generator', 'prims', ['$mod+G']),
  backtracker: generator('Backtracker-Generator', 'backtracker', ['$mod+B']),
  backtrack: solver('Solve', 'backtrack', 1),
  stack: solver('SolveStack', 'stack', 2),
  astar: solver('SolveA*', 'astar', 3),
  queue: solver('SolveQueue', 'queue', 4),
  dijkstra: solver('SolveDijkstra', 'dijkstra', 5),
  reset: { label: 'Reset', menu: 'Maze', startsGroup: true, keys: ['$mod+R'], run: ({ reset }) => reset() },

  play: transport('Play or Pause', 'P', (playback) => (playback.isPlaying ? playback.pause() : playback.play())),
  'step-back': transport('Step Back', ',', (playback) => playback.seek(playback.step - 1)),
  'step-forward': transport('Step Forward', '.', (playback) => playback.seek(playback.step + 1)),
  'first-step': transport('First Step', 'Home', (playback) => playback.seek(0)),
  'last-step': transport('Last Step', 'End', (playback) => playback.seek(playback.steps)),
  cancel: {
    label: 'Cancel',
    menu: 'Run',
    startsGroup: true,
    keys: ['Escape'],
    run: ({ cancelAll }) => cancelAll(),
  },

  shortcuts: dialog('Keyboard Shortcuts', 'Help', 'shortcuts', ['F1']),
  about: dialog('About MazeSolve', 'Help', 'about'),
} satisfies Record<string, Command>;

export type CommandId = keyof typeof COMMANDS;

export function commandsFor({ host }: AppState): [CommandId, Command][] {
  return (Object.entries(COMMANDS) as [CommandId, Command][]).filter(
    ([, { desktopOnly }]) => host.desktop || !desktopOnly,
  );
}

export function isEnabled(id: CommandId, state: AppState): boolean {
  return (COMMANDS[id] as Command).enabled?.(state) ?? true;
}

export function hasDialog({ dialog, question, reviewing }: AppState): boolean {
  return Boolean(dialog || question || reviewing);
}

export function runCommand(id: CommandId, store: AppStore): void {
  if (isEnabled(id, store.getState())) void (COMMANDS[id] as Command).run(store.getState(), store);
}

export function isTextBox(element: EventTarget | null): boolean {
  return element instanceof HTMLInputElement && !['range', 'checkbox', 'radio'].includes(element.type);
}
