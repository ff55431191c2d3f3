import type { Maze } from '../maze/maze';
import { NOWHERE, WALL } from '../maze/maze';
import type { Watcher } from '../recording/board';
import { type Guess, guessFor } from '../solvers/heuristics';
import { FRONTIER, STATE, UNSEEN } from '../solvers/marks';
import type { NodeFacts } from '../solvers/node-facts';
import { Priority } from '../solvers/priority';
import { SOLVERS, type SolverId } from '../solvers/registry';
import { Run } from '../solvers/run';
import { search } from '../solvers/search';
import type { SolveOptions } from '../solvers/task';
import type { Part } from './searches';
import { searchesOf } from './searches';

export interface Inspection {
  /** What this step visited, found, and gave another parent. */
  current: NodeFacts | null;
  added: NodeFacts[];
  improved: NodeFacts[];
  /** The frontier in the order it will be taken, up to a limit, and its whole size. */
  waiting: NodeFacts[];
  waitingCount: number;
  /** Those of the nodes asked about that the run has come to. */
  asked: NodeFacts[];
  /** The ends that this search, or this leg of a tour, is looking for. */
  ends: number[];
  /** Of a search that deepens. */
  bound: number | null;
}

export interface Question {
  step: number;
  nodes?: number[];
  mostWaiting?: number;
}

export const MAX_WAITING_LISTED = 10_000;
/** One cost in this many is remembered on the way back to the start. */
const COST_SPACING = 64;

/** Follows a run step by step, and tells what it holds after any of them. */
export class Inspector implements Watcher {
  readonly run: Run;
  steps: number;
  private current = NOWHERE;
  private added: number[] = [];
  private improved: number[] = [];
  private readonly visits = new Map<number, number | null>();
  private readonly costs = new Map<number, number>();
  private readonly range: [first: number, last: number];
  private readonly guess: Guess;

  /** `onStep` is called after every step from `firstStep` on. */
  constructor(
    private readonly id: SolverId,
    { task, stepsBefore }: Part,
    private readonly nodes: number[],
    private readonly firstStep: number,
    private readonly onStep: () => void,
  ) {
    this.run = new Run(task, { watcher: this });
    this.steps = stepsBefore;
    this.guess = guessFor(task.ends, task.maze, task.rules);
    for (const node of nodes) this.visits.set(node, null);
    this.range = [
      nodes.reduce((one, other) => Math.min(one, other), Infinity),
      nodes.reduce((one, other) => Math.max(one, other), -1),
    ];
  }

  get stepsLeft(): number {
    return this.firstStep - this.steps;
  }

  changed(node: number, flipped: number, endsStep: boolean): void {
    const isWatched = this.steps + 1 >= this.firstStep;
    if (!endsStep) {
      if (isWatched && node !== this.run.start && this.run.stateAt(node) === FRONTIER)
        this.note(node, (flipped & STATE) !== 0);
      return;
    }
    this.steps++;
    if (node >= this.range[0] && node <= this.range[1] && this.visits.get(node) === null)
      this.visits.set(node, this.steps);
    if (!isWatched) return;
    this.current = node;
    this.onStep();
    [this.current, this.added, this.improved] = [NOWHERE, [], []];
  }

  /** A search from both sides has its ends on the frontier from the outset, so no step adds them. */
  private note(node: number, isNew: boolean): void {
    if (!isNew) this.improved.push(node);
    else if (!(SOLVERS[this.id].isTwoWay && this.run.isEnd(node))) this.added.push(node);
  }

  look(mostWaiting: number): Inspection {
    const { run } = this;
    const waiting = this.waiting(mostWaiting);
    const factsOf = (node: number): NodeFacts => this.factsOf(node);
    return {
      current: this.current === NOWHERE ? null : factsOf(this.current),
      added: this.added.map(factsOf),
      improved: this.improved.map(factsOf),
      waiting,
      waitingCount: waiting.length < mostWaiting ? waiting.length : Math.max(waiting.length, run.frontierSize),
      asked: this.nodes.filter((node) => run.maze.squares[node] !== WALL && run.stateAt(node) !== UNSEEN).map(factsOf),
      ends: run.ends,
      bound: run.insides.bound?.() ?? null,
    };
  }

  /** Where a node is marked only when it is taken, it is listed once for each time that it was added. */
  private waiting(most: number): NodeFacts[] {
    const { run } = this;
    const { step, strategy } = SOLVERS[this.id];
    const [listed, waiting] = [new Set<number>(), [] as NodeFacts[]];
    for (const entry of most > 0 ? (run.insides.entries?.() ?? run.insides.waiting?.() ?? []) : []) {
      const [node, priority] = typeof entry === 'number' ? [entry] : entry;
      if (step !== 'walk' && run.stateAt(node) !== FRONTIER) continue;
      if (!listed.has(node)) waiting.push(this.factsOf(node));
      else if (run.rules.marking === 'taken' && priority !== undefined) {
        const facts = this.factsOf(node);
        const { scores } = facts;
        if (scores.g !== undefined) scores.g = priority - (strategy?.(run.rules).hWeight ?? 0) * (scores.h ?? 0);
        if (scores.f !== undefined) scores.f = priority;
        waiting.push(facts);
      }
      listed.add(node);
      if (waiting.length === most) break;
    }
    return waiting;
  }

  private factsOf(node: number): NodeFacts {
    const { run } = this;
    const { scores: kinds = [], isTwoWay, step } = SOLVERS[this.id];
    const scores: NodeFacts['scores'] = {};
    for (const score of kinds) {
      if (score === 'f')
        scores.f = new Priority({ gWeight: 1, hWeight: run.rules.weight }).of(scores.g ?? 0, scores.h ?? 0);
      else scores[score] = score === 'g' ? this.costTo(node) : this.guess.at(node);
    }
    const isRoot = node === run.start || (isTwoWay && run.isEnd(node)) || step === 'mark';
    const visitedAt = this.visits.get(node) ?? null;
    return {
      node,
      parent: isRoot ? NOWHERE : run.cameFrom(node),
      scores,
      visitedAt,
      isWaiting: run.stateAt(node) === FRONTIER,
    };
  }

  /** The fast paths keep no costs, so they are added up along the way back. */
  private costTo(node: number): number {
    const { run, costs } = this;
    if (node === run.start) return 0;
    if (run.insides.costTo) return run.insides.costTo(node);
    const passed: [node: number, costAfter: number][] = [];
    let [at, cost] = [node, 0];
    for (let moves = 0; at !== run.start && !costs.has(at); at = run.cameFrom(at)) {
      if (moves++ % COST_SPACING === 0) passed.push([at, cost]);
      cost += run.maze.squares[at];
    }
    cost += costs.get(at) ?? 0;
    for (const [each, costAfter] of passed) costs.set(each, cost - costAfter);
    return cost;
  }
}

class Pause extends Error {}

/**
 * Looks inside a run after `step` steps by running the solver again that far. The answers
 * come from the solver's real frontier, and no run has to store them for every step.
 */
export function inspect(id: SolverId, maze: Maze, options: SolveOptions, question: Question): Inspection {
  const { step, nodes = [], mostWaiting = 0 } = question;
  const searches = searchesOf(id, maze, options);
  const part = searches.findLast(({ stepsBefore }) => stepsBefore < step) ?? searches[0];
  const inspector = new Inspector(id, part, nodes, step, () => {
    throw new Pause();
  });
  const { run } = inspector;
  if (step === 0) {
    const first = !SOLVERS[id].frontier ? [] : SOLVERS[id].isTwoWay ? [run.start, ...run.ends] : [run.start];
    for (const node of first) run.reach(node);
    run.expose({ waiting: () => first });
  } else {
    try {
      search(id, run);
    } catch (error) {
      if (!(error instanceof Pause)) throw error;
    }
  }
  return inspector.look(Math.min(mostWaiting, MAX_WAITING_LISTED));
}
