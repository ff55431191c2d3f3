import { endsOf, goalRuleOf } from '../maze/goals';
import { type Graph, graphOf, neighboursOf } from '../maze/graph';
import { hasTerrain, type Maze, NOWHERE, WALL } from '../maze/maze';
import { formatScore, plural } from '../maze/words';
import { flood } from '../solvers/flood';
import { SOLVERS } from '../solvers/registry';
import { costOf } from '../solvers/solution';
import { solve } from '../solvers/solve';
import { type Assignment, allowedRules, type Details, type Finding, fixesTies, type Judge } from './assignment';
import type { Squares } from './coordinates';
import type { Listing } from './listing';

/** Sums of √2 differ by less than this only through rounding. */
const SLACK = 1e-4;
/** So many squares are enough to tell a list of visits from a path. */
const SAMPLE = 1000;
const LIKE_VISITS = 'It looks like a list of visits, and a path was set.';

interface Fault {
  step: number;
  remark: string;
  node: number;
}

/** On terrain, a path with more moves can be the best. */
export function bestWordFor(isOnTerrain: boolean): 'shortest' | 'cheapest' {
  return isOnTerrain ? 'cheapest' : 'shortest';
}

/** A path is right if it is all that the solver which was set promises. */
export class PathJudge implements Judge {
  private readonly ends: number[];
  private readonly isTour: boolean;
  private readonly isByMoves: boolean;
  /** Null if any path will do. */
  private readonly best: number | null;
  private readonly cheapest: number;
  private remaining: Float64Array | null = null;
  private keys: Int32Array[] | null = null;

  constructor(
    private readonly maze: Maze,
    private readonly graph: Graph,
    private readonly assignment: Assignment,
  ) {
    const { solver, rules } = assignment;
    const promise = solver ? SOLVERS[solver].promise(rules, maze.shape) : 'cheapest';
    const options = { rules: { diagonals: rules.diagonals, corners: rules.corners } };
    this.ends = endsOf(maze);
    this.isTour = goalRuleOf(maze) === 'all';
    this.isByMoves = promise === 'fewest-moves';
    this.cheapest = solve('astar', maze, options).cost ?? Infinity;
    this.best = this.isByMoves ? solve('queue', maze, options).moves : promise === 'cheapest' ? this.cheapest : null;
  }

  judge(squares: Squares, listing: Listing): Finding {
    const { path, broken } = this.walk(squares);
    const first = squares.nodeAt(0);
    const endsFitting =
      Number(first === path[0] || first === path[1]) + Number(this.ends.includes(squares.nodeAt(squares.length - 1)));
    const own = listing.fault && { step: path.length, remark: listing.fault.text, node: listing.fault.node };
    const invalid = broken ?? own ?? this.unfinished(path, squares);
    const fault = invalid ?? this.detour(path, squares) ?? this.departure(path, squares);
    return {
      isRight: !fault,
      isValid: !invalid,
      endsFitting,
      step: fault?.step ?? null,
      fault: fault?.node ?? NOWHERE,
      remark: fault?.remark ?? '',
    };
  }

  detail(squares: Squares, { isValid, remark }: Finding): Details {
    const { path } = this.walk(squares);
    const nodes = Int32Array.from(path);
    if (!isValid) return { remark: this.isLikeVisits(squares) ? `${remark} ${LIKE_VISITS}` : remark, nodes };
    const cost = costOf(this.maze, path, this.graph.hasDiagonals);
    return { remark, nodes, moves: path.length - 1, cost, isShortest: cost <= this.cheapest + SLACK };
  }

  /** It jumps about, but always to a square beside one that it has been to. */
  private isLikeVisits(squares: Squares): boolean {
    const passed = new Set([this.maze.start]);
    let jumps = 0;
    for (let index = 1; index < Math.min(SAMPLE, squares.length); index++) {
      const [from, to] = [squares.nodeAt(index - 1), squares.nodeAt(index)];
      const beside = this.maze.squares[to] > WALL ? neighboursOf(this.graph, to) : [];
      passed.add(from);
      if (!beside.some((node) => passed.has(node))) return false;
      if (!beside.includes(from)) jumps++;
    }
    return jumps > 1;
  }

  /** Follows the squares from the start, which they may leave out, until one cannot be moved to. */
  private walk(squares: Squares): { path: number[]; broken?: Fault } {
    const path = [this.maze.start];
    for (let index = 0; index < squares.length; index++) {
      const [from, to] = [path[path.length - 1], squares.nodeAt(index)];
      // A path that is pieced together, as from a tour's legs or from its end and that end's parents, repeats its joints.
      if (to === from && (to === path[0] || this.ends.includes(to))) continue;
      if (!neighboursOf(this.graph, from).includes(to)) {
        const remark = `Move ${path.length}, to ${squares.write(squares.positionAt(index))}, ${this.whyNot(from, to, squares)}.`;
        return { path, broken: { step: path.length, remark, node: to === NOWHERE ? from : to } };
      }
      path.push(to);
    }
    return { path };
  }

  private whyNot(from: number, to: number, squares: Squares): string {
    if (to === NOWHERE) return 'leaves the maze';
    if (this.maze.squares[to] === WALL) return 'hits a wall';
    if (!neighboursOf(graphOf(this.maze, 'squeeze'), from).includes(to)) return `is no move from ${squares.name(from)}`;
    return this.graph.hasDiagonals
      ? `cuts a corner from ${squares.name(from)}`
      : `is a diagonal from ${squares.name(from)}, and none is allowed`;
  }

  private unfinished(path: number[], squares: Squares): Fault | undefined {
    const [step, last] = [path.length, path[path.length - 1]];
    const passed = new Set(this.isTour ? path : []);
    const missed = this.isTour ? this.ends.find((end) => !passed.has(end)) : undefined;
    if (missed !== undefined)
      return { step, remark: `It never comes to the goal at ${squares.name(missed)}.`, node: missed };
    if (this.isTour || this.ends.includes(last)) return undefined;
    return {
      step,
      remark: `It stops at ${squares.name(last)}, which is not ${this.ends.length > 1 ? 'a goal' : 'the end'}.`,
      node: last,
    };
  }

  private detour(path: number[], squares: Squares): Fault | undefined {
    const { maze, best, isByMoves } = this;
    const lengthOf = (nodes: number[]): number =>
      isByMoves ? nodes.length - 1 : costOf(maze, nodes, this.graph.hasDiagonals);
    const length = lengthOf(path);
    if (best === null || length <= best + SLACK) return undefined;
    if (this.isTour) {
      const remark = isByMoves
        ? `It has ${plural(length, 'move')}, and ${best} are enough.`
        : `It costs ${formatScore(length)}, and there is a tour for ${formatScore(best)}.`;
      return { step: path.length - 1, remark, node: NOWHERE };
    }
    this.remaining ??= this.lengthsToAnEnd();
    let [step, spent] = [1, lengthOf(path.slice(0, 2))];
    while (spent + this.remaining[path[step]] <= best + SLACK) spent += lengthOf(path.slice(step, ++step + 1));
    const paths = isByMoves ? 'path of fewest moves' : `${bestWordFor(hasTerrain(maze))} path`;
    return { step, remark: `Move ${step}, to ${squares.name(path[step])}, leaves every ${paths}.`, node: path[step] };
  }

  private lengthsToAnEnd(): Float64Array {
    const { maze, ends, isByMoves } = this;
    const order: number[] = [];
    const watcher = { changed: (node: number, _flipped: number, endsStep: boolean) => endsStep && order.push(node) };
    const { run, costTo } = flood(maze, ends, { ...this.assignment.rules, isBackward: true, isByMoves, watcher });
    const lengths = new Float64Array(run.graph.count);
    for (const node of order.slice(ends.length))
      lengths[node] = isByMoves ? lengths[run.cameFrom(node)] + 1 : costTo(node);
    return lengths;
  }

  /** Where the ties are fixed, only the solver's own path is right. */
  private departure(path: number[], squares: Squares): Fault | undefined {
    const { assignment, maze } = this;
    const { solver } = assignment;
    if (!solver || !fixesTies(assignment) || SOLVERS[solver].isRandom || this.isTour) return undefined;
    this.keys ??= allowedRules(assignment).flatMap((rules) => solve(solver, maze, { rules }).path ?? []);
    const steps = this.keys.map((key) => path.findIndex((node, index) => node !== key[index]));
    if (steps.length === 0 || steps.includes(-1)) return undefined;
    const step = Math.max(...steps);
    return {
      step,
      remark: `Move ${step}, to ${squares.name(path[step])}, leaves the path that these rules give.`,
      node: path[step],
    };
  }
}
