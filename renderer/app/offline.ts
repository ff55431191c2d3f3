import type { Command } from '../state/command';
import type { AppStore } from '../state/store';
import { reload } from './reload';

let registration: ServiceWorkerRegistration | undefined;
/** It stays so once another tab has put the new version in place. */
let isOutdated = false;

export const UPDATE: Command = {
  label: 'Update MazeSolve',
  menu: 'Help',
  group: 1,
  isInMoreMenu: true,
  onlyIn: 'browser',
  enabled: () => isOutdated,
  run({ now }) {
    if (!registration?.waiting) return reload(now());
    navigator.serviceWorker.addEventListener('controllerchange', () => reload(now()), { once: true });
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  },
};

/** Keeps the whole app in the browser. A new version waits until it is asked for, or until every tab is closed. */
export async function workOffline(store: AppStore): Promise<void> {
  // There is none over plain http, or where a private window forbids it.
  registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  function announce(): void {
    if (!registration?.waiting || !navigator.serviceWorker.controller) return;
    isOutdated = true;
    store
      .getState()
      .tell('news', 'A new version is ready. Choose Update MazeSolve under ⋯, and your work stays as it is.');
  }
  const watch = (): void => registration?.installing?.addEventListener('statechange', announce);
  registration?.addEventListener('updatefound', watch);
  watch();
  announce();
}
