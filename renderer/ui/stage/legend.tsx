import type { ReactNode } from 'react';
import { cssColour } from '../../../shared/export/inks';
import { usePalette } from '../../canvas/use-palette';
import { useApp } from '../../state/context';

const NAMES = {
  start: 'Start',
  end: 'End',
  wall: 'Wall',
  path: 'Path',
  frontier: 'Frontier',
  visited: 'Visited',
  terrain: 'Terrain',
};
const LETTERS: Record<string, string> = { start: 'S', end: 'E' };

export function Legend(): ReactNode {
  const { colours } = usePalette();
  const hasTerrain = useApp((state) => state.doc.hasTerrain);
  const keys = (Object.keys(NAMES) as (keyof typeof NAMES)[]).filter((key) => key !== 'terrain' || hasTerrain);
  return (
    <ul className="legend" aria-label="Legend">
      {keys.map((key) => (
        <li key={key}>
          <span
            aria-hidden
            className={key === 'start' ? 'swatch round' : 'swatch'}
            style={{ background: cssColour(colours[key]), color: cssColour(colours.onEnds) }}
          >
            {LETTERS[key]}
          </span>
          {NAMES[key]}
        </li>
      ))}
    </ul>
  );
}
