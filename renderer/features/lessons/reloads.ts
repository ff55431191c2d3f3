import { isLessonLink, readPlace, writeLesson } from '../../../shared/exporting/lesson';
import { beforeLeaving, recall, remember } from '../../host/session';
import { showsSearch } from '../../state/mode';
import type { AppState, AppStore } from '../../state/store';
import { openLink } from './lessons';
import { goTo, lend, placeOf, restoreSearch, stepOf } from './place';

const KEY = 'mazesolve-place';
const BEHIND_KEY = 'mazesolve-place-behind';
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
  const place = placeOf(state);
  remember(KEY, writeLesson(place));
  remember(BEHIND_KEY, showsSearch(state) ? '' : writeLesson({ ...place, run: stepOf(state.search) }));
  remember(LENT_KEY, state.ownSettings ? 'yes' : '');
}

/** With no place that this version can read, a reload begins at the first tab. */
function returnToPlace(store: AppStore): void {
  try {
    const place = readPlace(recall(KEY) ?? '');
    if (recall(LENT_KEY)) lend(store.getState(), place);
    const behind = recall(BEHIND_KEY);
    // Starting a search drops the tab's own run, so it comes first.
    if (behind) void restoreSearch(store.getState, readPlace(behind));
    void goTo(store.getState, place);
  } catch {}
}
