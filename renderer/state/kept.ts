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

interface Keeping {
  /** For the message if it cannot be stored. */
  what: string;
  /** It is a collection that every browser tab adds to. They tell each other of changes, or the last to write would undo the rest. */
  isShared?: boolean;
}

/**
 * For what is too large for the settings. Returns what brings these fields of a store back as the last start left
 * them, and from then on stores each change. Their names are their keys, so no two stores may share one.
 */
export function keeping<State>(
  store: StoreApi<State>,
  fields: (keyof State & string)[],
  { what, isShared }: Keeping,
): (state: AppState) => Promise<void> {
  let restoring: Promise<void> | undefined;
  async function restore({ tell }: AppState): Promise<void> {
    const otherTabs = isShared ? new BroadcastChannel(`mazesolve-kept-${fields[0]}`) : null;
    let heard: Partial<State> = {};
    otherTabs?.addEventListener('message', ({ data }) => {
      heard = data;
      store.setState(heard);
      heard = {};
    });
    for (const field of fields) {
      // With no storage there is nothing to bring back.
      const value = await get(field, table).catch(() => undefined);
      if (value !== undefined) store.setState({ [field]: value } as Partial<State>);
    }
    store.subscribe((state, before) => {
      const changed = fields.filter((field) => state[field] !== before[field] && !(field in heard));
      if (changed.length === 0) return;
      const entries = changed.map((field): [string, unknown] => [field, state[field]]);
      otherTabs?.postMessage(Object.fromEntries(entries));
      commit(entries).catch((error) =>
        tell('problem', `Could not keep ${what} for the next start. ${messageOf(error)}`),
      );
    });
  }
  return (state) => {
    restoring ??= restore(state);
    return restoring;
  };
}
