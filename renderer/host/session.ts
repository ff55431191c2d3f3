// What lasts over a reload, and no longer. A browser may refuse even to be asked for it, and a reload then starts afresh.

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, text: string): void {
  try {
    sessionStorage.setItem(key, text);
  } catch {}
}

/** Calls `keep` whenever the page may be about to end. */
export function beforeLeaving(keep: () => void): void {
  // iOS does not send the first before it ends a page that is out of sight.
  for (const name of ['pagehide', 'visibilitychange']) addEventListener(name, keep);
}
