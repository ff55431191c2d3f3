import {
  DIAGONAL,
  firstOf,
  NO_SIDES,
  offsetsOf,
  only,
  type Side,
  type SideSet,
  withoutFirst,
} from '../maze/directions';
import type { Moves } from '../maze/graph';
import { MOVE_LENGTHS } from '../maze/grid-graph';
import { isGrid, NOWHERE } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { astar } from './astar';
import { bestFirst } from './best-first';
import type { JumpTable } from './jump-table';
import { jumpTableOf } from './jump-table';
import { Neighbours } from './neighbours';
import type { Run } from './run';
import { scratchFor } from './scratch';
import type { Outcome, Solver } from './solver';

/** The direction of a line, at `3 * sign of rows + sign of columns + 4`. */
const HEADINGS = [7, 0, 4, 3, NOWHERE, 1, 6, 2, 5];

/**
 * Jump point search is A* with longer moves. On even ground many paths are equally short, so it tries
 * only those that slant first and then run straight. A straight run need stop only where a wall beside
 * it ends, and a slanting one only where a straight run from it would stop. Those are the jump points.
 * `jump-rules.ts` says which runs are tried, and `jump-table.ts` how far each goes.
 */
class Jumps implements Moves {
  readonly offsets: Int32Array;
  readonly lengths: Float64Array;
  private readonly cameFrom: Int32Array;
  /** The offsets of moves of one square. */
  private readonly steps: Int32Array;
  private readonly cols: number;
  private readonly end: number;

  constructor(
    { maze, graph, end }: Run,
    private readonly table: JumpTable,
  ) {
    this.offsets = table.moves.offsets;
    this.lengths = table.moves.lengths;
    this.cameFrom = scratchFor(maze, graph.count).cameFrom;
    this.steps = offsetsOf(maze);
    this.cols = maze.cols;
    this.end = end;
  }

  unmarkedSides(node: number, marks: Uint8Array, bits: number): SideSet {
    const towardEnd = this.headingOf(node, this.end);
    let sides = this.onwardSides(node);
    for (let rest = sides; rest !== NO_SIDES; rest = withoutFirst(rest)) {
      const side = firstOf(rest);
      const entry = this.entryOf(node, side);
      // The table knows nothing of the end, which can cut short only the run that heads for it.
      const squares = (side === towardEnd && this.stopForEnd(node, side, Math.abs(entry))) || Math.max(0, entry);
      this.offsets[side] = squares * this.steps[side];
      this.lengths[side] = squares * MOVE_LENGTHS[side];
      if (squares === 0 || marks[node + this.offsets[side]] & bits) sides ^= only(side);
    }
    return sides;
  }

  /** Fills in the squares that were jumped over. */
  pathThrough(points: number[]): Int32Array<ArrayBuffer> {
    const stepOf = (leg: number): number => this.steps[this.headingOf(points[leg - 1], points[leg])];
    let moves = 0;
    for (let leg = 1; leg < points.length; leg++) moves += (points[leg] - points[leg - 1]) / stepOf(leg);
    const path = new Int32Array(moves + 1);
    path[0] = points[0];
    for (let leg = 1, at = 0; leg < points.length; leg++) {
      const to = points[leg];
      const step = stepOf(leg);
      for (let node = points[leg - 1]; node !== to; ) path[++at] = node += step;
    }
    return path;
  }

  /** The first move of a way that slants and then runs straight. */
  private headingOf(from: number, to: number): Side {
    const down = this.rowsBetween(from, to);
    const across = this.table.sides > DIAGONAL || down === 0 ? to - from - down * this.cols : 0;
    return HEADINGS[3 * signOf(down) + signOf(across) + 4];
  }

  private rowsBetween(from: number, to: number): number {
    return (((to | 0) / (this.cols | 0)) | 0) - (((from | 0) / (this.cols | 0)) | 0);
  }

  private onwardSides(node: number): SideSet {
    const { exits, natural, forced } = this.table;
    const parent = this.cameFrom[node];
    if (parent === NOWHERE) return exits[node];
    const heading = this.headingOf(parent, node);
    return exits[node] & (natural[heading] | (forced[heading] & ~exits[node - this.steps[heading]]));
  }

  private entryOf(node: number, side: Side): number {
    return this.table.entries[this.table.sides * node + side];
  }

  /** How far a run goes until it is at the end, or has it in sight along a row or a column. 0 if that is out of reach. */
  private stopForEnd(node: number, side: Side, reach: number): number {
    const { end } = this;
    const down = this.rowsBetween(node, end);
    const rows = Math.abs(down);
    const cols = Math.abs(end - node - down * this.cols);
    const squares = side >= DIAGONAL ? Math.min(rows, cols) : rows || cols;
    if (squares > reach) return 0;
    const stop = node + squares * this.steps[side];
    if (stop === end) return squares;
    const turn = this.headingOf(stop, end);
    return (end - stop) / this.steps[turn] <= Math.abs(this.entryOf(stop, turn)) ? squares : 0;
  }
}

/** As `Math.sign`, with no branch to mispredict. */
const signOf = (value: number): number => (value >> 31) | ((0 - value) >>> 31);

function solve(run: Run): Outcome {
  const table = isGrid(run.maze) ? jumpTableOf(run.maze, run.graph, run.isMazeUnchanged) : null;
  const problem = jps.problem?.(
    { shape: run.maze.shape, hasTerrain: table === null, nodes: run.graph.count, hasChoiceOfEnds: run.ends.length > 1 },
    run.rules,
  );
  if (problem || !table) throw new RangeError(problem ?? undefined);

  const jumps = new Jumps(run, table);
  const outcome = bestFirst(run, astar.strategy(run.rules), new Neighbours(run, jumps));
  run.expose({ path: () => jumps.pathThrough(tracePoints(run)), jumpPoints: () => tracePoints(run) });
  return outcome;
}

function tracePoints(run: Run): number[] {
  const points = [run.end];
  for (let node = run.end; node !== run.start; node = run.cameFrom(node)) points.push(run.cameFrom(node));
  return points.reverse();
}

export const jps: Solver = {
  name: 'Jump point search',
  about:
    'A* that leaps along straight and diagonal lines, and stops only at jump points, where a wall ends beside it. ' +
    'On even ground it finds the cheapest path after very few visits.',
  promise: (rules, shape) => (rules.goalTest === 'found' ? 'a-path' : astar.promise(rules, shape)),
  frontier: 'priority queue',
  scores: astar.scores,
  strategy: astar.strategy,
  successor: 'jump point in sight',
  byHand: [
    'The neighbours of a square are the jump points in sight of it. A straight run stops at the end, or where a wall beside it ends.',
    'A slanting run stops where a straight run from it would stop. With no diagonals, up and down are the slanting runs.',
  ],
  problem({ shape, hasTerrain, hasChoiceOfEnds }, { diagonals, corners }) {
    if (!SHAPES[shape].isGrid) return 'Jump point search needs straight rows and columns of squares to jump along.';
    if (hasTerrain)
      return 'Jump point search skips squares because they all cost the same, which is not so on terrain.';
    if (hasChoiceOfEnds) return 'This jump point search heads for one end, and cannot choose among several.';
    return diagonals && corners !== 'avoid' ? 'This jump point search never cuts a corner.' : null;
  },
  solve,
};
