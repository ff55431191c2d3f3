import type { ReactNode } from 'react';
import { useApp } from '../state/context';
import { Choice } from '../ui/fields';
import { MODES } from './modes';

/** Chooses among the views of a tab that has several. */
export function ViewChoice(): ReactNode {
  const { name, view } = useApp((state) => state.mode);
  const openMode = useApp((state) => state.openMode);
  if (!view) return null;
  const views = MODES.filter((mode) => mode.view?.tab === view.tab);
  const options = views.map((mode) => [mode.name, mode.view?.label ?? ''] as const);
  return (
    <Choice
      label={`${view.tab} on`}
      value={name}
      options={options}
      onChange={(chosen) => openMode(views.find((mode) => mode.name === chosen))}
    />
  );
}
