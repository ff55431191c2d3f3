// Visiting all of several goals: first their order is settled, and then the solver searches each leg.

import { geometryOf } from '../../maze/geometry';
import { WALL } from '../../maze/maze';
import { oneOf } from '../../maze/one-of';
import { formatCount, plural } from '../../maze/words';
import type { Observers, OnProgress } from '../../recording/board';
import { flood } from '../flood';
import { FRONTIER, PATH, UNSEEN, VISITED } from '../marks';
import type { SolverId } from '../registry';
import { SOLVER_IDS, SOLVERS } from '../registry';
import { Run, type Task } from '../run';
import { solutionOf, tracePath } from '../search';
import type { Leg, MarkedSolution, Solution, Tour } from '../solution';
import { costOf } from '../solution';
import { MAX_EXACT_GOALS, shortestOrder } from './held-karp';
import { quickOrder } from './two-opt';

/** The order takes a flood of the maze from every goal. This is the most squares in all of them. */
const MAX_FLOODED = 200_000_000;

interface Order {
  stops: number[];
  isBestOrder: boolean;
}

function orderOf({ maze, start, ends, rules }: Task, isByMoves: boolean, onProgress?: OnProgress): Order {
  const places = [...ends, start];
  const most = Math.floor(MAX_FLOODED / places.length);
  if (geometryOf(maze).count > most)
    throw new RangeError(
      `A tour of ${plural(ends.length, 'goal')} can be found in up to ${formatCount(most)} squares.`,
    );
  const distances: number[][] = [];
  for (const place of places) {
    onProgress?.(distances.length / places.length);
    const { run, costTo } = flood(maze, [place], { ...rules, isByMoves });
    const lengthTo = (node: number): number =>
      isByMoves && costTo(node) < Infinity ? tracePath(run, node).length - 1 : costTo(node);
    distances.push(places.map(lengthTo));
  }
  // The one leg is then the search that shows why there is no tour.
  const cutOff = ends.find((_, goal) => distances[ends.length][goal] === Infinity);
  if (cutOff !== undefined) return { stops: [cutOff], isBestOrder: true };
  const isBestOrder = ends.length <= MAX_EXACT_GOALS;
  return { stops: (isBestOrder ? shortestOrder : quickOrder)(distances).map((goal) => ends[goal]), isBestOrder };
}

export function solveTour(
  id: SolverId,
  task: Task,
  { watcher, onProgress }: Observers,
  known?: Tour | null,
): MarkedSolution {
  const { maze, rules } = task;
  const isByMoves = SOLVERS[oneOf('The solver', SOLVER_IDS, id)].promise(rules, maze.shape) === 'fewest-moves';
  const { stops, isBestOrder } = known
    ? { stops: known.legs.map(({ end }) => end), isBestOrder: known.isBestOrder }
    : orderOf(task, isByMoves, onProgress);

  const marks = new Uint8Array(geometryOf(maze).count);
  const walk = [task.start];
  const passed = new Set(walk);
  const legs: Leg[] = [];
  const solutions: Solution[] = [];
  for (const end of stops) {
    if (passed.has(end)) continue;
    const start = walk[walk.length - 1];
    const run = new Run({ ...task, start, ends: [end], isMazeUnchanged: legs.length > 0 }, { watcher });
    const solution = solutionOf(id, run);
    solutions.push(solution);
    for (const node of solution.path?.subarray(1) ?? []) {
      walk.push(node);
      passed.add(node);
    }
    legs.push({ start, end, steps: (legs.at(-1)?.steps ?? 0) + solution.steps, moves: walk.length - 1 });
    clearAway(run, marks);
    if (!solution.path) break;
  }

  const { outcome } = solutions[solutions.length - 1];
  const path = outcome === 'found' ? Int32Array.from(walk) : null;
  // One last step shows the whole tour, and all that any leg visited.
  for (const node of path ?? []) marks[node] = PATH;
  for (let node = 0; watcher && node < marks.length; node++)
    if (marks[node] !== UNSEEN) watcher.changed(node, marks[node], false);
  watcher?.changed(walk[walk.length - 1], 0, true);
  return {
    ...totalOf(solutions),
    outcome,
    path,
    moves: path && path.length - 1,
    cost: path && costOf(maze, path, rules.diagonals),
    steps: legs[legs.length - 1].steps + 1,
    tour: { legs, isBestOrder },
    marks,
  };
}

/** Takes a leg's marks off the screen for the next leg, and notes in `visited` what it visited. */
function clearAway(run: Run, visited: Uint8Array): void {
  const { marks, board, maze } = run;
  for (let node = 0; node < marks.length; node++) {
    // A tuned loop marks the walls too, and tells nobody.
    if (run.stateAt(node) === UNSEEN || maze.squares[node] === WALL) continue;
    if (run.stateAt(node) !== FRONTIER) visited[node] = VISITED;
    board.set(node, UNSEEN);
  }
}

function totalOf(legs: Solution[]): Pick<Solution, 'visited' | 'largestFrontier' | 'walked' | 'jumpPoints'> {
  const sum = (of: (leg: Solution) => number): number => legs.reduce((total, leg) => total + of(leg), 0);
  const [{ largestFrontier, walked, jumpPoints }] = legs;
  return {
    visited: sum((leg) => leg.visited),
    largestFrontier: largestFrontier === null ? null : Math.max(...legs.map((leg) => leg.largestFrontier ?? 0)),
    walked: walked === null ? null : sum((leg) => leg.walked ?? 0),
    jumpPoints: jumpPoints && legs.flatMap((leg) => leg.jumpPoints ?? []),
  };
}
