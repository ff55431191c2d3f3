import { useSyncExternalStore } from 'react';
import { PALETTES, type Palette } from './palette';

const darkScheme = matchMedia('(prefers-color-scheme: dark)');

function subscribe(listener: () => void): () => void {
  darkScheme.addEventListener('change', listener);
  return () => darkScheme.removeEventListener('change', listener);
}

export function usePalette(): Palette {
  return useSyncExternalStore(subscribe, () => (darkScheme.matches ? PALETTES.dark : PALETTES.light));
}
