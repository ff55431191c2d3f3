import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { NOWHERE, OPEN, positionOf, WALL } from '../../../shared/maze/maze';
import { formatCount, formatPosition } from '../../../shared/maze/words';
import { viewpoint } from '../../canvas/viewpoint';
import { useApp } from '../../state/context';
import { hasTimeline } from '../../state/mode';
import { useInspection } from '../../state/runs/use-inspection';

/** A square's facts come from running the solver again. In a larger maze, only a tab with a timeline goes to that cost. */
const CHEAP_TO_RERUN = 5_000_000;

export function PointedSquare(): ReactNode {
  const square = useStore(viewpoint, (state) => state.pointed);
  const pane = useStore(viewpoint, (state) => state.pane);
  const maze = useApp((state) => state.doc.maze);
  const value = useApp((state) => state.doc.maze.squares[square]);
  const mayLookInside = useApp(
    (state) => hasTimeline(state) || (!state.mode.input && maze.squares.length < CHEAP_TO_RERUN),
  );
  const facts = useInspection('pointer', pane, square, square !== NOWHERE && value !== WALL && mayLookInside)?.pointed;
  if (square === NOWHERE) return null;

  const words = [
    value === WALL && 'wall',
    value > OPEN && `costs ${value}`,
    facts &&
      (facts.visitedAt
        ? `visited at step ${formatCount(facts.visitedAt)}`
        : facts.onFrontier
          ? 'on the frontier'
          : 'not visited'),
    ...Object.entries(facts?.scores ?? {}).map(([name, score]) => `${name} = ${formatCount(score)}`),
  ];
  return (
    <p className="pointed" aria-live="polite">
      <strong>{formatPosition(positionOf(maze, square))}</strong>
      {words.map((word) => (word ? ` · ${word}` : '')).join('')}
    </p>
  );
}
