import { useSyncExternalStore } from 'react';
import { DARK, LIGHT, type Theme } from '../../shared/drawing/theme';
import { useApp } from '../state/context';

const darkScheme = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

function subscribe(listener: () => void): () => void {
  const scheme = darkScheme();
  scheme.addEventListener('change', listener);
  return () => scheme.removeEventListener('change', listener);
}

export function useTheme(): Theme {
  const chosen = useApp((state) => state.settings.theme);
  const isSystemDark = useSyncExternalStore(subscribe, () => darkScheme().matches);
  return chosen === 'dark' || (chosen === 'system' && isSystemDark) ? DARK : LIGHT;
}
