import {
  COL_CHANGE,
  DIAGONAL,
  firstOf,
  LEFT,
  NO_SIDES,
  offsetsOf,
  only,
  RIGHT,
  ROW_CHANGE,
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
import { jumpTableOf, LONGEST_JUMP } from './jump-table';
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
 * With no diagonals, up and down take the part of the slanting moves.
 */
class Jumps implements Moves {
  readonly offsets: Int32Array;
  readonly lengths: Float64Array;
  private readonly table: Int16Array;
  private readonly slants: Int16Array;
  private readonly cameFrom: Int32Array;
  /** The offsets of moves of one square. */
  private readonly steps: Int32Array;
  private readonly allSides: SideSet;
  private readonly cols: number;
  private readonly endRow: number;
  private readonly endCol: number;

  constructor(
    private readonly run: Run,
    { straight, slanting, moves }: JumpTable,
  ) {
    this.offsets = moves.offsets;
    this.lengths = moves.lengths;
    const way = run.rules.diagonals ? 'diagonal' : 'vertical';
    slanting[way] ??= new Int16Array(straight.length);
    this.table = straight;
    this.slants = slanting[way];
    this.steps = offsetsOf(run.maze);
    this.cameFrom = scratchFor(run.maze, run.graph.count).cameFrom;
    this.allSides = only(run.graph.sides) - 1;
    this.cols = run.maze.cols;
    this.endRow = (run.end / this.cols) | 0;
    this.endCol = run.end % this.cols;
  }

  unmarkedSides(node: number, marks: Uint8Array, bits: number): SideSet {
    const row = (node / this.cols) | 0;
    const col = node - row * this.cols;
    const parent = this.cameFrom[node];
    let sides = this.allSides;
    if (parent !== NOWHERE) sides &= this.onwardSides(node, this.headingOf(parent, node));
    for (let rest = sides; rest !== NO_SIDES; rest = withoutFirst(rest)) {
      const side = firstOf(rest);
      const squares = this.isSlanting(side) ? this.slant(row, col, side) : this.jump(row, col, side);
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

  private headingOf(from: number, to: number): Side {
    const { cols } = this;
    return HEADINGS[
      3 * Math.sign(((to / cols) | 0) - ((from / cols) | 0)) + Math.sign((to % cols) - (from % cols)) + 4
    ];
  }

  private isSlanting(side: Side): boolean {
    return this.run.rules.diagonals ? side >= DIAGONAL : COL_CHANGE[side] === 0;
  }

  private onwardSides(node: number, heading: Side): SideSet {
    if (this.isSlanting(heading)) return only(heading) | only(firstBranch(heading)) | only(secondBranch(heading));
    // It may turn only round the end of a wall: toward a side that was closed one square back.
    const behind = 4 * (node - this.steps[heading]);
    const right = (heading + 1) & 3;
    const left = (heading + 3) & 3;
    return (
      only(heading) |
      (this.table[behind + right] === 0 ? only(right) | only(DIAGONAL + heading) : 0) |
      (this.table[behind + left] === 0 ? only(left) | only(DIAGONAL + left) : 0)
    );
  }

  /** How far a straight run goes to the end or to a jump point, or 0 if it only meets a wall. */
  private jump(row: number, col: number, side: Side): number {
    const entry = this.table[4 * (row * this.cols + col) + side];
    if (side & 1 ? row === this.endRow : col === this.endCol) {
      const toEnd = (this.endRow - row) * ROW_CHANGE[side] + (this.endCol - col) * COL_CHANGE[side];
      if (toEnd > 0 && toEnd <= Math.abs(entry)) return toEnd;
    }
    return Math.max(0, entry);
  }

  /** The same for a slanting run. */
  private slant(row: number, col: number, side: Side): number {
    const node = row * this.cols + col;
    const entry = this.slants[4 * node + (side & 3)] || this.measureSlant(node, side);
    // Only after so many steps is it in line with the end.
    const toEndRow = (this.endRow - row) * ROW_CHANGE[side];
    const toEndCol = (this.endCol - col) * COL_CHANGE[side];
    const sooner = Math.min(toEndRow, toEndCol);
    const later = Math.max(toEndRow, toEndCol);
    if (sooner > 0 && sooner <= Math.abs(entry) && this.seesEnd(node + sooner * this.steps[side], side)) return sooner;
    if (later > 0 && later <= Math.abs(entry) && this.seesEnd(node + later * this.steps[side], side)) return later;
    return Math.max(0, entry);
  }

  /** Works out a slanting run's entry in the table, and keeps it if it fits there. */
  private measureSlant(from: number, side: Side): number {
    if ((this.run.graph.openSides(from) & only(side)) === NO_SIDES) return 0;
    const { table } = this;
    const [first, second] = [firstBranch(side), secondBranch(side)];
    let entry = 0;
    for (let length = 1, node = from + this.steps[side]; entry === 0; length++, node += this.steps[side]) {
      const firstRun = table[4 * node + first];
      const secondRun = table[4 * node + second];
      const isClear = side < DIAGONAL ? table[4 * node + side] : firstRun && secondRun;
      entry = firstRun > 0 || secondRun > 0 ? length : isClear ? 0 : -length;
    }
    if (Math.abs(entry) <= LONGEST_JUMP) this.slants[4 * from + (side & 3)] = entry;
    return entry;
  }

  private seesEnd(node: number, side: Side): boolean {
    const row = (node / this.cols) | 0;
    const col = node - row * this.cols;
    return (
      node === this.run.end || this.jump(row, col, firstBranch(side)) > 0 || this.jump(row, col, secondBranch(side)) > 0
    );
  }
}

// The two straight runs that branch off a slanting one.
const firstBranch = (side: Side): Side => (side >= DIAGONAL ? side - DIAGONAL : LEFT);
const secondBranch = (side: Side): Side => (side >= DIAGONAL ? (side + 1) & 3 : RIGHT);

function solve(run: Run): Outcome {
  const table = isGrid(run.maze) ? jumpTableOf(run.maze, run.isMazeUnchanged) : null;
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
