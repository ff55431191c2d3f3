import { parseSettings, type Settings } from './settings';
import type { AppStore } from './store';

const KEY = 'mazesolve-settings';

// A browser's storage can be full or turned off. The choices then last as long as the page does.

export function storedSettings(): Settings {
  try {
    return parseSettings(localStorage.getItem(KEY));
  } catch {
    return parseSettings(null);
  }
}

/** Stores only what changed, so that what another tab chose stays, and nothing that a lesson has lent. */
export function keepSettings(store: AppStore): void {
  store.subscribe(({ settings, ownSettings }, before) => {
    if (settings === before.settings) return;
    const changes = Object.entries(settings).filter(
      ([key, value]) =>
        value !== before.settings[key as keyof Settings] && !(key in { ...ownSettings, ...before.ownSettings }),
    );
    if (changes.length === 0) return;
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...storedSettings(), ...Object.fromEntries(changes) }));
    } catch {}
  });
}
