import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { isGrid } from '../../../shared/maze/maze';
import { useApp, useField } from '../../state/context';
import { wallStyleOf } from '../../state/sample';
import { Choice } from '../fields';
import { LookChoice } from '../maze-fields';
import { PopoverButton } from '../popover-button';

const THEMES = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

export function ViewMenu(): ReactNode {
  const walls = { ...useField('walls'), value: useApp(wallStyleOf) };
  const { maze, reading } = useApp((state) => state.doc);
  return (
    <PopoverButton label="View" icon={Eye} kind="quiet" placement="top end">
      {!reading?.picture && <LookChoice {...walls} hasBlocks={isGrid(maze)} />}
      <Choice label="Theme" {...useField('theme')} options={THEMES} />
    </PopoverButton>
  );
}
