import type { Maze } from '../../maze/maze';
import { NOWHERE } from '../../maze/maze';
import type { SolverId } from '../../solvers/registry';
import type { Rules } from '../../solvers/rules';
import { Run } from '../../solvers/run';
import { scratchMarks } from '../../solvers/scratch';
import { search } from '../../solvers/search';
import { taskOf } from '../../solvers/task';
import type { Squares } from '../coordinates';

export interface Agreement {
  rules: Rules;
  /** How many of the squares our own search visits in the same order. */
  steps: number;
  /** What it visits in place of the next, or NOWHERE if it is over. */
  next: number;
}

/** It is made once, since taking a stack trace for each of some hundred runs would cost more than the runs. */
const PARTED = new Error('The two searches have parted.');

/** Runs the solver beside the squares under each set of rules, until one agrees for `enough` steps. */
export function nearestRules(id: SolverId, maze: Maze, all: Rules[], squares: Squares, enough: number): Agreement {
  const task = taskOf(maze, { rules: all[0] });
  let best: Agreement = { rules: all[0], steps: -1, next: NOWHERE };
  for (const rules of all) {
    const agreement = { rules, steps: 0, next: NOWHERE };
    function changed(node: number, _flipped: number, endsStep: boolean): void {
      if (!endsStep) return;
      if (agreement.steps < squares.length && squares.nodeAt(agreement.steps) === node) agreement.steps++;
      else {
        agreement.next = node;
        throw PARTED;
      }
    }
    try {
      const own = { ...task, rules: { ...rules, diagonals: task.rules.diagonals }, isUntuned: true };
      search(id, new Run(own, { watcher: { changed } }, scratchMarks));
    } catch (error) {
      if (error !== PARTED) throw error;
    }
    if (agreement.steps > best.steps) best = agreement;
    if (best.steps >= enough) break;
  }
  return best;
}
