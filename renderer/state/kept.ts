import { createStore, get, promisifyRequest } from 'idb-keyval';
import type { StoreApi } from 'zustand';
import { messageOf } from '../../shared/maze/words';
import type { AppState } from './store';

const table = createStore('mazesolve-kept', 'kept');

/** A transaction that is left to commit itself waits to hear from the page again, so a reload would undo it. */
function commit(entries: [string, unknown][]): Promise<void> {
  return table('readwrite', (kept) => {
    for (const [key, value] of entries) kept.put(value, key);
    kept.transaction.commit();
    return promisifyRequest(kept.transaction);
  });
}

/**
 * For what is too large for the settings. Returns what brings these fields of a store back as the last start left
 * them, and from then on stores each change. Their names are their keys, so no two stores may share one.
 */
export function keeping<State>(
  store: StoreApi<State>,
  fields: (keyof State & string)[],
  what: string,
): (state: AppState) => Promise<void> {
  let restoring: Promise<void> | undefined;
  async function restore({ tell }: AppState): Promise<void> {
    for (const field of fields) {
      // With no storage there is nothing to bring back.
      const value = await get(field, table).catch(() => undefined);
      if (value !== undefined) store.setState({ [field]: value } as Partial<State>);
    }
    store.subscribe((state, before) => {
      const changed = fields.filter((field) => state[field] !== before[field]);
      if (changed.length === 0) return;
      commit(changed.map((field) => [field, state[field]])).catch((error) =>
        tell('problem', `Could not keep ${what} for the next start. ${messageOf(error)}`),
      );
    });
  }
  return (state) => {
    restoring ??= restore(state);
    return restoring;
  };
}
