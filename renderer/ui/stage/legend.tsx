import type { CSSProperties, ReactNode } from 'react';
import { legendOf } from '../../../shared/drawing/scene';
import { cssColour, heatColour, type Theme } from '../../../shared/drawing/theme';
import type { PaneProps } from '../../canvas/maze-pane';
import { useTheme } from '../../canvas/use-theme';
import { useApp } from '../../state/context';
import { usePlayback } from '../../state/runs/use-playback';
import { wallStyleOf } from '../../state/sample';

const LETTERS: Record<string, string> = { start: 'S', end: 'E' };

function swatchOf(key: keyof Theme | 'heat', theme: Theme): CSSProperties {
  if (key === 'heat')
    return {
      background: `linear-gradient(to right, ${[1, 128, 255].map((level) => cssColour(heatColour(level)))})`,
      width: '2em',
    };
  if (key === 'current') return { border: `2px solid ${cssColour(theme.current)}` };
  return {
    background: cssColour(theme[key]),
    color: cssColour(theme.onEnds),
    borderRadius: key === 'start' ? '50%' : undefined,
  };
}

/** `overrides` are what the tab adds to the maze. */
export function Legend({ overrides }: Pick<PaneProps, 'overrides'>): ReactNode {
  const theme = useTheme();
  const { maze, hasTerrain } = useApp((state) => state.doc);
  const style = useApp(wallStyleOf);
  const hasCurrent = usePlayback(({ isFinished }) => !isFinished) ?? false;
  return (
    <ul className="legend" aria-label="Legend">
      {legendOf({ maze, style, ...overrides }, hasTerrain, hasCurrent).map(([name, key]) => (
        <li key={key}>
          <span aria-hidden className="swatch" style={swatchOf(key, theme)}>
            {LETTERS[key]}
          </span>
          {name}
        </li>
      ))}
    </ul>
  );
}
