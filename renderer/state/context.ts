import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Settings } from './settings';
import type { AppState, AppStore } from './store';

export const StoreContext = createContext<AppStore | null>(null);

export function useAppStore(): AppStore {
  return useContext(StoreContext) as AppStore;
}

export function useApp<Value>(select: (state: AppState) => Value): Value {
  return useStore(useAppStore(), select);
}

export function useSetting<Key extends keyof Settings>(key: Key): [Settings[Key], (value: Settings[Key]) => void] {
  const choose = useApp((state) => state.choose);
  return [useApp((state) => state.settings[key]), (value) => choose({ [key]: value })];
}

/** A setting as the `value` and `onChange` of a field. */
export function useField<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange(value: Settings[Key]): void } {
  const [value, onChange] = useSetting(key);
  return { value, onChange };
}
