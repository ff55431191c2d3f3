import { isLessonLink, readPlace, writeLesson } from '../../../shared/exporting/lesson';
import { beforeLeaving, recall, remember } from '../../host/session';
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
  beforeLeaving(() => keepPlace(store.getState()));
  if (!openAddress()) returnToPlace(store);
}

function keepPlace(state: AppState): void {
  remember(KEY, writeLesson(placeOf(state)));
  remember(LENT_KEY, state.ownSettings ? 'yes' : '');
}

/** With no place that this version can read, a reload begins at the first tab. */
function returnToPlace(store: AppStore): void {
  try {
    const place = readPlace(recall(KEY) ?? '');
    if (recall(LENT_KEY)) lend(store.getState(), place);
    void goTo(store.getState, place);
  } catch {}
}
