import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { positionOf } from '../../../shared/maze/geometry';
import { isGrid, NOWHERE, OPEN, WALL } from '../../../shared/maze/maze';
import { formatCount, formatPosition } from '../../../shared/maze/words';
import { viewpoint } from '../../canvas/viewpoint';
import { useApp } from '../../state/context';
import { hasTimeline } from '../../state/mode';
import { useInspection } from '../../state/runs/use-inspection';

/** A square's facts come from running the solver again. In a larger maze, only a tab with a timeline goes to that cost. */
const CHEAP_TO_RERUN = 5_000_000;

export function PointedSquare(): ReactNode {
  const node = useStore(viewpoint, (state) => state.pointed);
  const pane = useStore(viewpoint, (state) => state.pane);
  const maze = useApp((state) => state.doc.maze);
  const value = useApp((state) => state.doc.maze.squares[node]);
  const mayLookInside = useApp(
    (state) => hasTimeline(state) || (!state.mode.input && maze.squares.length < CHEAP_TO_RERUN),
  );
  const nodes = useMemo(() => (value > WALL && mayLookInside ? [node] : null), [node, value, mayLookInside]);
  const inspection = useInspection('pointer', pane, nodes);
  // It stays when it is empty, or a screen reader would miss its first words.
  if (node === NOWHERE || value === undefined) return <p className="pointed" aria-live="polite" />;

  const [facts] = inspection?.asked ?? [];
  const words = [
    value === WALL && (isGrid(maze) ? 'wall' : 'outside'),
    value > OPEN && `costs ${value}`,
    inspection &&
      (facts?.visitedAt
        ? `visited at step ${formatCount(facts.visitedAt)}`
        : facts?.isWaiting
          ? 'on the frontier'
          : 'not visited'),
    ...Object.entries(facts?.scores ?? {}).map(([name, score]) => `${name} = ${formatCount(score)}`),
  ];
  return (
    <p className="pointed" aria-live="polite">
      <strong>{formatPosition(positionOf(maze, node))}</strong>
      {words.map((word) => (word ? ` · ${word}` : '')).join('')}
    </p>
  );
}
