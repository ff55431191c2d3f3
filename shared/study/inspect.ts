import { type Maze, manhattan, NOWHERE, WALL } from '../maze/maze';
import type { Watcher } from '../recording/board';
import { FRONTIER, UNSEEN } from '../solvers/marks';
import { SOLVERS, type SolverId } from '../solvers/registry';
import { Run, type SolveSettings } from '../solvers/run';
import type { Score } from '../solvers/solver';

export interface SquareFacts {
  square: number;
  /** The scores that the solver has for this square. */
  scores: Partial<Record<Score, number>>;
}

export interface Inspection {
  current: SquareFacts | null;
  /** The head of the frontier, in the order it will be taken. */
  waiting: SquareFacts[];
  hasMoreWaiting: boolean;
  pointed: (SquareFacts & { visitedAt: number | null; onFrontier: boolean }) | null;
}

export const WAITING_SHOWN = 6;

class Pause extends Error {}

/** Stops a run after a given step, and notes when it first stood on a given square. */
class Stopper implements Watcher {
  current = NOWHERE;
  visitedAt: number | null = null;
  private steps = 0;

  constructor(
    private readonly lastStep: number,
    private readonly pointed: number,
  ) {}

  get stepsLeft(): number {
    return this.lastStep - this.steps;
  }

  changed(square: number, _flipped: number, endsStep: boolean): void {
    if (!endsStep) return;
    this.steps++;
    this.current = square;
    if (square === this.pointed) this.visitedAt ??= this.steps;
    if (this.steps === this.lastStep) throw new Pause();
  }
}

/**
 * Looks inside a run after `step` steps by running the solver again that far. The answers
 * come from the solver's real frontier, and no run has to store them for every step.
 */
export function inspect(
  id: SolverId,
  maze: Maze,
  settings: SolveSettings,
  step: number,
  pointed: number = NOWHERE,
): Inspection {
  const stopper = new Stopper(step, pointed);
  const run = new Run(maze, { ...settings, watcher: stopper });
  const isPaused = step > 0 && runUntilPaused(id, run);
  const factsOf = (square: number): SquareFacts => ({ square, scores: scoresOf(id, run, square) });

  const waiting = new Set<number>();
  for (const square of isPaused ? run.listWaiting() : []) {
    if (waiting.add(square).size > WAITING_SHOWN) break;
  }
  return {
    current: isPaused ? factsOf(stopper.current) : null,
    waiting: [...waiting].slice(0, WAITING_SHOWN).map(factsOf),
    hasMoreWaiting: waiting.size > WAITING_SHOWN,
    pointed:
      pointed === NOWHERE
        ? null
        : { ...factsOf(pointed), visitedAt: stopper.visitedAt, onFrontier: run.stateAt(pointed) === FRONTIER },
  };
}

function runUntilPaused(id: SolverId, run: Run): boolean {
  try {
    SOLVERS[id].solve(run);
    return false;
  } catch (error) {
    if (error instanceof Pause) return true;
    throw error;
  }
}

function scoresOf(id: SolverId, run: Run, square: number): SquareFacts['scores'] {
  const { scores } = SOLVERS[id];
  if (!scores || run.marks[square] === UNSEEN || run.maze.squares[square] === WALL) return {};
  const { maze } = run;
  let g = 0;
  for (let at = square; at !== maze.start; at = run.cameFrom(at)) g += maze.squares[at];
  const h = manhattan(maze, square, maze.end);
  const all = { g, h, f: g + h };
  return Object.fromEntries(scores.map((score) => [score, all[score]]));
}
