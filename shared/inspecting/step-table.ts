import type { Table } from '../formats/table';
import { positionOf } from '../maze/geometry';
import { type Maze, NOWHERE } from '../maze/maze';
import { formatCount, formatPosition, formatScore } from '../maze/words';
import { SOLVERS, type SolverId } from '../solvers/registry';
import type { SolveOptions } from '../solvers/solve';
import { priorityOf } from './explain';
import { Inspector, scoresOf } from './inspect';

const MAX_STEPS = 100_000;
const MAX_FRONTIER_ENTRIES = 1_000_000;

/** One row for each step: the square taken, its parent, its scores, and the frontier afterwards in order. */
export function stepTable(id: SolverId, maze: Maze, options: SolveOptions): Table {
  const rows: string[][] = [];
  let entries = 0;
  const name = (node: number): string => (node === NOWHERE ? '' : formatPosition(positionOf(maze, node)));
  const inspector = new Inspector(id, maze, options, [], 1, () => {
    const { current, waiting } = inspector.look(Number.POSITIVE_INFINITY);
    entries += waiting.length;
    if (rows.length === MAX_STEPS || entries > MAX_FRONTIER_ENTRIES) {
      throw new RangeError(
        `A step table can have ${formatCount(MAX_STEPS)} steps and a million squares in its frontiers. Use a smaller maze.`,
      );
    }
    const frontier = waiting.map(
      ({ node, scores }) => name(node) + (priority ? `=${formatScore(scores[priority] ?? 0)}` : ''),
    );
    const values = scores.map((score) => formatScore(current?.scores[score] ?? 0));
    rows.push([
      String(rows.length + 1),
      name(current?.node ?? NOWHERE),
      name(current?.parent ?? NOWHERE),
      ...values,
      frontier.join(' '),
    ]);
  });
  const [scores, priority] = [scoresOf(id, inspector.run.rules), priorityOf(id, inspector.run.rules)];
  // As it is written, since a fast path can show its frontier only once.
  SOLVERS[id].solve(inspector.run);
  return { head: ['Step', 'Square', 'Parent', ...scores, 'Frontier'], rows };
}
