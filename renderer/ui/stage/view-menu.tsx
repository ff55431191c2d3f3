import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { isGrid } from '../../../shared/maze/maze';
import { useApp, useField } from '../../state/context';
import { Choice } from '../fields';
import { WALL_STYLES } from '../maze-fields';
import { PopoverButton } from '../popover-button';

const THEMES = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

export function ViewMenu(): ReactNode {
  const walls = useField('walls');
  const hasChoice = useApp(({ doc }) => isGrid(doc.maze) && !doc.reading?.picture);
  return (
    <PopoverButton label="View" icon={Eye} kind="quiet" placement="top end">
      {hasChoice && <Choice label="Walls" {...walls} options={WALL_STYLES} />}
      <Choice label="Theme" {...useField('theme')} options={THEMES} />
    </PopoverButton>
  );
}
