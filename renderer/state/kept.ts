import { createStore, get, set } from 'idb-keyval';
import type { StoreApi } from 'zustand';
import { messageOf } from '../../shared/maze/words';
import type { AppState } from './store';

const table = createStore('mazesolve-kept', 'kept');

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
      for (const field of fields.filter((each) => state[each] !== before[each]))
        set(field, state[field], table).catch((error) =>
          tell('problem', `Could not keep ${what} for the next start. ${messageOf(error)}`),
        );
    });
  }
  return (state) => {
    restoring ??= restore(state);
    return restoring;
  };
}
