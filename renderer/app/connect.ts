import { NOWHERE } from '../../shared/maze/maze';
import { viewpoint } from '../canvas/viewpoint';
import { hasWorkAtRisk, isUnsaved } from '../state/doc-slice';
import { type AppState, type AppStore, follow } from '../state/store';
import { connectDesktop } from './desktop';
import { ignoreStrayDoubleClicks } from './double-clicks';
import { acceptDropsAndPastes } from './drops';
import { listenToKeys } from './keyboard';

function titleOf(state: AppState): string {
  return isUnsaved(state) ? `• ${state.doc.name} (unsaved) – MazeSolve` : 'MazeSolve';
}

/** Joins the store to all that React does not render: the title, the keys, drops, pastes and the desktop. */
export function connectWindow(store: AppStore): void {
  const { host, listFolder } = store.getState();
  host.onMazesChanged(listFolder);
  void listFolder();
  listenToKeys(store);
  acceptDropsAndPastes(store);
  ignoreStrayDoubleClicks();
  follow(store, titleOf, (title) => {
    document.title = title;
  });
  follow(
    store,
    ({ doc }) => doc.maze,
    () => viewpoint.setState({ camera: null, pointed: NOWHERE }),
  );
  if (host.desktop) connectDesktop(store, host.desktop);
  else addEventListener('beforeunload', (event) => hasWorkAtRisk(store.getState()) && event.preventDefault());
}
