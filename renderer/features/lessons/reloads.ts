import { isLessonLink, readPlace, writeLesson } from '../../../shared/exporting/lesson';
import type { AppState, AppStore } from '../../state/store';
import { openLink } from './lessons';
import { goTo, lend, placeOf } from './place';

const KEY = 'mazesolve-place';
const LENT_KEY = 'mazesolve-place-is-lent';

/** Opens the link in the address or else, after a reload, returns to the tab and the step. */
export function resume(store: AppStore): void {
  function openAddress(): boolean {
    const link = location.href;
    if (!isLessonLink(link)) return false;
    // From here on, a reload returns to where the user has got to.
    history.replaceState(null, '', link.replace(/#.*/, ''));
    void openLink(store.getState(), link);
    return true;
  }
  addEventListener('hashchange', openAddress);
  // iOS does not send the first before it ends a page that is out of sight.
  for (const name of ['pagehide', 'visibilitychange']) addEventListener(name, () => keepPlace(store.getState()));
  if (!openAddress()) returnToPlace(store);
}

// A browser may refuse its session storage. A reload then begins at the first tab.

function keepPlace(state: AppState): void {
  try {
    sessionStorage.setItem(KEY, writeLesson(placeOf(state)));
    sessionStorage.setItem(LENT_KEY, state.ownSettings ? 'yes' : '');
  } catch {}
}

function returnToPlace(store: AppStore): void {
  try {
    const place = readPlace(sessionStorage.getItem(KEY) ?? '');
    if (sessionStorage.getItem(LENT_KEY)) lend(store.getState(), place);
    void goTo(store.getState, place);
  } catch {}
}
