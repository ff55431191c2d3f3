import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { NOWHERE, OPEN, positionOf, WALL } from '../../shared/maze/maze';
import { formatCount, formatPosition } from '../../shared/maze/words';
import { viewpoint } from '../canvas/viewpoint';
import { useApp } from '../store/context';
import { useInspection } from './use-inspection';

export function PointedSquare(): ReactNode {
  const square = useStore(viewpoint, (state) => state.pointed);
  const pane = useStore(viewpoint, (state) => state.pane);
  const maze = useApp((state) => state.doc.maze);
  const value = useApp((state) => state.doc.maze.squares[square]);
  const isEditing = useApp((state) => state.tab === 'edit');
  const facts = useInspection('pointer', pane, square, square !== NOWHERE && value !== WALL && !isEditing)?.pointed;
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
