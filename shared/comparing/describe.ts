import type { Maze } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { formatCount, formatTime, plural } from '../maze/words';
import { SOLVERS } from '../solvers/registry';
import { excessOf, type Timed } from './compare';

/** However small it is, it never reads as none. */
export function formatExcess(excess: number): string {
  return `${formatCount(Math.max(0.01, 100 * excess))}%`;
}

/**
 * A run's figures in one line. A free-form picture's squares are only the grain that it was read at, so they
 * are not counted.
 */
export function describeResult(result: Timed, { shape }: Maze, hasTerrain: boolean, isFreeForm: boolean): string {
  const { solver, outcome, moves, cost, visited, walked, milliseconds, tour } = result;
  const excess = excessOf(result);
  const path = [
    plural(moves ?? 0, 'move'),
    (hasTerrain || cost !== moves) && `cost ${formatCount(cost ?? 0)}`,
    excess && `${formatExcess(excess)} over the best`,
    tour && (tour.isBestOrder ? 'to every goal' : 'to every goal, by a quick tour that may not be the shortest'),
  ];
  const verdicts = {
    found: isFreeForm ? 'path found' : path.filter(Boolean).join(', '),
    'no-path': tour ? 'no path to one of the goals' : 'no path',
    circling: 'stopped, as it would circle for ever',
  };
  const figures = [
    verdicts[outcome],
    !isFreeForm && `${plural(visited, SHAPES[shape].node)} visited`,
    !isFreeForm && walked !== null && `${plural(walked, 'move')} walked`,
    formatTime(milliseconds),
  ];
  return `${SOLVERS[solver].name}: ${figures.filter(Boolean).join(' · ')}`;
}
