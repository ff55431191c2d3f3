import type { Desktop } from '../../shared/host/host';
import { NOWHERE } from '../../shared/maze/maze';
import { viewpoint } from '../canvas/viewpoint';
import { isUnsaved } from '../state/doc-slice';
import type { AppState, AppStore } from '../state/store';
import { type CommandId, commandsFor, hasDialog, isEnabled, isTextBox, runCommand } from './commands';
import { acceleratorOf, listenToKeys } from './keyboard';

/** Joins the store to all that lies outside React: the title, the keys, drops, pastes and the desktop. */
export function connectOutside(store: AppStore): void {
  const { host, listFolder } = store.getState();
  const { desktop } = host;
  host.onMazesChanged(listFolder);
  void listFolder();
  listenToKeys(store);
  acceptDropsAndPastes(store);
  follow(store, titleOf, (title) => {
    document.title = title;
  });
  follow(
    store,
    ({ doc }) => doc.maze,
    () => viewpoint.setState({ camera: null, pointed: NOWHERE }),
  );
  if (desktop) connectDesktop(store, desktop);
  else addEventListener('beforeunload', (event) => hasWorkAtRisk(store.getState()) && event.preventDefault());
}

function titleOf(state: AppState): string {
  return isUnsaved(state) ? `• ${state.doc.name} (unsaved) – MazeSolve` : 'MazeSolve';
}

function hasWorkAtRisk(state: AppState): boolean {
  return isUnsaved(state) || state.writing.length > 0;
}

/** Calls back now, and whenever the selected value changes. */
function follow<Value>(store: AppStore, select: (state: AppState) => Value, react: (value: Value) => unknown): void {
  let last = select(store.getState());
  react(last);
  store.subscribe((state) => {
    const value = select(state);
    if (value === last) return;
    last = value;
    react(value);
  });
}

function acceptDropsAndPastes(store: AppStore): void {
  function take(event: Event, data: DataTransfer | null): void {
    const state = store.getState();
    const [file] = data?.files ?? [];
    const pasted = data?.getData('text/plain');
    if (!file && isTextBox(event.target) && !pasted?.trim().includes('\n')) return;
    event.preventDefault();
    if (hasDialog(state)) return;
    if (file) void state.openChosen(() => state.host.droppedFile(file));
    else if (pasted) void state.open({ pasted });
  }
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('paste', (event) => take(event, event.clipboardData));
}

function connectDesktop(store: AppStore, desktop: Desktop): void {
  const menuOf = (state: AppState): string =>
    JSON.stringify(
      commandsFor(state).map(([id, { label, menu, startsGroup = false }]) => {
        const enabled = isEnabled(id, state) && (!hasDialog(state) || menu === 'Edit');
        return { id, label, menu, startsGroup, accelerator: acceleratorOf(id), enabled };
      }),
    );
  follow(store, menuOf, (menu) => desktop.setMenu(JSON.parse(menu)));
  follow(store, hasWorkAtRisk, desktop.setUnsaved);
  desktop.onCommand((id) => runCommand(id as CommandId, store));

  const openLaunchFile = (): void => void store.getState().openChosen(desktop.takeLaunchFile);
  desktop.onLaunchFile(openLaunchFile);
  openLaunchFile();
}
