import type { Table } from '../formats/table';
import { positionOf } from '../maze/geometry';
import { type Maze, NOWHERE } from '../maze/maze';
import { formatCount, formatPosition, formatScore } from '../maze/words';
import { SOLVER_IDS, SOLVERS, type SolverId } from '../solvers/registry';
import type { SolveOptions } from '../solvers/task';
import { priorityOf } from './explain';
import type { Inspection } from './inspect';
import { Inspector } from './inspect';
import { searchesOf } from './searches';

const MAX_STEPS = 100_000;
const MAX_FRONTIER_ENTRIES = 1_000_000;

function headOf(id: SolverId): string[] {
  const { scores = [], bound } = SOLVERS[id];
  return ['Step', ...(bound ? ['Bound'] : []), 'Square', 'Parent', ...scores, 'Frontier'];
}

/** Whether a table has just the columns that some solver's has. */
export function isStepTableHead(head: string[]): boolean {
  return SOLVER_IDS.some((id) => headOf(id).join() === head.join());
}

/** One row for each step: the square taken, its parent, its scores, and the frontier afterwards in order. */
export function stepTable(id: SolverId, maze: Maze, options: SolveOptions): Table {
  const rows: string[][] = [];
  let entries = 0;
  const name = (node: number): string => (node === NOWHERE ? '' : formatPosition(positionOf(maze, node)));
  const { scores = [] } = SOLVERS[id];
  const priority = priorityOf(id);
  function addRow({ current, waiting, bound }: Inspection, step: number): void {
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
      String(step),
      ...(bound === null ? [] : [formatScore(bound)]),
      name(current?.node ?? NOWHERE),
      name(current?.parent ?? NOWHERE),
      ...values,
      frontier.join(' '),
    ]);
  }
  for (const part of searchesOf(id, maze, options)) {
    const inspector: Inspector = new Inspector(id, part, [], 1, () =>
      addRow(inspector.look(Infinity), inspector.steps),
    );
    // As it is written, since a fast path can show its frontier only once.
    SOLVERS[id].solve(inspector.run);
  }
  return { head: headOf(id), rows };
}
