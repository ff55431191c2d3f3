import { beforeLeaving, recall, remember } from '../host/session';
import { parseSettings, type Settings } from './settings';
import type { AppStore } from './store';

const KEY = 'mazesolve-settings';
const SEARCH_KEY = 'mazesolve-search-settings';

// A browser's storage can be full or turned off. The choices then last as long as the page does.

function storedSettings(): Settings {
  try {
    return parseSettings(localStorage.getItem(KEY));
  } catch {
    return parseSettings(null);
  }
}

/** A reload returns to the same search, so it keeps what decides that, whatever another tab has chosen since. */
export function firstSettings(): Settings {
  const own = recall(SEARCH_KEY);
  if (own === null) return storedSettings();
  const { solver, rules, order, compared } = parseSettings(own);
  return { ...storedSettings(), solver, rules, order, compared };
}

function changesBetween<Choices extends object>(before: Choices, after: Choices): Partial<Choices> {
  const changed = Object.entries(after).filter(([key, value]) => value !== before[key as keyof Choices]);
  return Object.fromEntries(changed) as Partial<Choices>;
}

/** Stores only what changed, so that what another tab chose stays, and nothing that a lesson has lent. */
export function keepSettings(store: AppStore): void {
  beforeLeaving(() => {
    const { settings, ownSettings } = store.getState();
    remember(SEARCH_KEY, JSON.stringify({ ...settings, ...ownSettings }));
  });
  store.subscribe(({ settings, ownSettings }, before) => {
    if (settings === before.settings) return;
    const changes = Object.entries(changesBetween(before.settings, settings)).filter(
      ([key]) => !(key in { ...ownSettings, ...before.ownSettings }),
    );
    if (changes.length === 0) return;
    const stored = storedSettings();
    // A plan is many choices.
    const [worksheet, book] = (['worksheet', 'book'] as const).map((plan) => ({
      ...stored[plan],
      ...changesBetween(before.settings[plan], settings[plan]),
    }));
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...stored, ...Object.fromEntries(changes), worksheet, book }));
    } catch {}
  });
}
