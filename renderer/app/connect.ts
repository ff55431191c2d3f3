import { NOWHERE } from '../../shared/maze/maze';
import { viewpoint } from '../canvas/viewpoint';
import { loadLicences } from '../features/help/licences';
import { resume } from '../features/lessons/reloads';
import { isUnsaved } from '../state/doc-slice';
import { type AppState, type AppStore, follow } from '../state/store';
import type { Engine } from '../worker/engine';
import { WORKERS } from '../worker/workers';
import { connectDesktop } from './desktop';
import { ignoreStrayDoubleClicks } from './double-clicks';
import { acceptDropsAndPastes } from './drops';
import { listenToKeys } from './keyboard';
import { MODES } from './modes';
import { workOffline } from './offline';
import { askBeforeLeaving } from './reload';

/** Large enough for the compiler to take notice, and done before anyone can click. */
const WARM_UP_SIDE = 301;
const PRELOAD_DELAY_MS = 600;

/** Work that can wait must not compete with the first maze for the processor. */
const afterFirstPaint = (work: () => void): void => void requestAnimationFrame(() => setTimeout(work));

function titleOf(state: AppState): string {
  return isUnsaved(state) ? `• ${state.doc.name} (unsaved) – MazeSolve` : 'MazeSolve';
}

/** Joins the store to all that React does not render: the title, the keys, drops, pastes and the desktop. */
export function connectWindow(store: AppStore, engine: Engine): void {
  const { host, listFolder, noticeIfDeleted, reopenIfChanged } = store.getState();
  host.onMazesChanged(noticeIfDeleted);
  addEventListener('focus', noticeIfDeleted);
  addEventListener('focus', reopenIfChanged);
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
    () => {
      viewpoint.setState({ camera: null, pointed: NOWHERE });
      if (!store.getState().doc.continuesLesson) store.getState().takeBackSettings();
    },
  );
  follow(
    store,
    ({ settings }) => settings.theme,
    (theme) => document.documentElement.setAttribute('data-theme', theme),
  );
  resume(store);
  // A worker that cannot start says so at the first real job.
  afterFirstPaint(() => engine('warmUp', { side: WARM_UP_SIDE }).catch(() => {}));
  if (host.desktop) connectDesktop(store, host.desktop);
  else connectBrowser(store);
}

/** Fetches all that is loaded late, so that the page needs its server no more. */
function connectBrowser(store: AppStore): void {
  askBeforeLeaving(store);
  setTimeout(
    () =>
      Promise.allSettled([
        ...MODES.map((mode) => mode.preload?.()),
        ...Object.values(WORKERS).map((load) => load()),
        loadLicences(),
        workOffline(store),
        ...[...document.fonts].map((font) => font.load()),
      ]),
    PRELOAD_DELAY_MS,
  );
}
