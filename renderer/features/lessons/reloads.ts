import { isLessonLink, readPlace, writeLesson } from '../../../shared/exporting/lesson';
import { beforeLeaving, recall, remember } from '../../host/session';
import { showsSearch } from '../../state/mode';
import { type AppState, type AppStore, follow } from '../../state/store';
import { lendAgain, openLink } from './lessons';
import { goTo, lend, placeOf, restoreSearch, stepOf } from './place';

const KEY = 'mazesolve-place';
const BEHIND_KEY = 'mazesolve-place-behind';
const LENT_KEY = 'mazesolve-place-is-lent';

/** Opens the link in the address or else, after a reload, returns to the tab and the step. */
export function resume(store: AppStore): void {
  function openAddress(): boolean {
    const link = location.href;
    if (!isLessonLink(link)) return false;
    // Once it is open, a reload returns to where the user has got to.
    void openLink(store.getState(), link).then(() => history.replaceState(null, '', link.replace(/#.*/, '')));
    return true;
  }
  addEventListener('hashchange', openAddress);
  let isReturning = !openAddress();
  // Until the run is back, the place that was stored is the true one.
  beforeLeaving(() => void (isReturning || keepPlace(store.getState())));
  if (isReturning)
    void returnToPlace(store).then(() => {
      isReturning = false;
    });
  follow(
    store,
    ({ doc }) => doc.maze,
    () => lendAgain(store.getState()),
  );
}

function keepPlace(state: AppState): void {
  const place = placeOf(state);
  remember(KEY, writeLesson(place));
  remember(BEHIND_KEY, showsSearch(state) ? '' : writeLesson({ ...place, run: stepOf(state.search) }));
  remember(LENT_KEY, state.ownSettings ? 'yes' : '');
}

/** With no place that this version can read, a reload begins at the first tab. */
async function returnToPlace(store: AppStore): Promise<void> {
  try {
    const place = readPlace(recall(KEY) ?? '');
    if (recall(LENT_KEY)) lend(store.getState(), place);
    const behind = recall(BEHIND_KEY);
    // Starting a search drops the tab's own run, so it comes first.
    await Promise.all([behind && restoreSearch(store.getState, readPlace(behind)), goTo(store.getState, place)]);
  } catch {}
}
