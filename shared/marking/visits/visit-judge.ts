import { endsOf } from '../../maze/goals';
import { type Graph, neighboursOf } from '../../maze/graph';
import { type Maze, NOWHERE, WALL } from '../../maze/maze';
import { formatCount, formatScore } from '../../maze/words';
import { type Guess, guessFor } from '../../solvers/heuristics';
import { FRONTIER, UNSEEN, VISITED } from '../../solvers/marks';
import type { Score } from '../../solvers/node-facts';
import { SOLVERS, type SolverId } from '../../solvers/registry';
import { summariseRules } from '../../solvers/setup';
import { type Assignment, allowedRules, type Details, type Finding, fixesTies, type Judge } from '../assignment';
import type { Squares } from '../coordinates';
import type { Claim, Listing } from '../listing';
import { claimProblem } from './claims';
import { Follower, type Model } from './follower';
import { faultyModels, rightModels, SWAPPED } from './models';
import { nearestRules } from './nearest-rules';

interface Fault {
  step: number;
  node: number;
  remark: string;
}

/** So many squares are enough to tell whether a list keeps to the corridors. */
const SAMPLE = 100;

/** Visits are right if each is one that the solver could have made next, whatever it does with ties. */
export class VisitJudge implements Judge {
  private readonly ends: Set<number>;
  private readonly models: Model[];
  private readonly guess: Guess;

  constructor(
    private readonly maze: Maze,
    private readonly graph: Graph,
    private readonly assignment: Assignment,
    private readonly solver: SolverId,
  ) {
    const { rules, fixed } = assignment;
    this.ends = new Set(endsOf(maze));
    this.models = rightModels(solver, maze, rules, fixed.includes('marking') ? rules.marking : undefined);
    this.guess = guessFor(endsOf(maze), maze, rules);
  }

  judge(squares: Squares, { claims }: Listing): Finding {
    const open = this.furthest(this.models, squares, claims);
    const tie = this.brokenTie(squares, open?.step ?? squares.length);
    const fault = tie ?? open;
    let isValid = true;
    for (let index = 0; index < Math.min(SAMPLE, squares.length); index++)
      isValid &&= this.maze.squares[squares.nodeAt(index)] > WALL;
    const endsFitting =
      Number(squares.nodeAt(0) === this.maze.start) +
      Number(!fault || this.ends.has(squares.nodeAt(squares.length - 1)));
    const remark = fault ? `Step ${formatCount(fault.step + 1)}: ${fault.remark}` : '';
    return { isRight: !fault, isValid, endsFitting, step: fault?.step ?? null, fault: fault?.node ?? NOWHERE, remark };
  }

  detail(squares: Squares, { step, remark }: Finding): Details {
    const { maze, assignment, solver } = this;
    const sound = step ?? squares.length;
    const nodes = new Int32Array(Math.min(squares.length, sound + 1)).map((_, index) => squares.nodeAt(index));
    const nearest = SOLVERS[solver].isRandom
      ? null
      : nearestRules(solver, maze, allowedRules(assignment), squares, sound);
    const details = { nodes, nearestRules: nearest?.rules ?? assignment.rules };
    if (step === null) {
      const summary = nearest && summariseRules(nearest.rules);
      const same = summary
        ? `We take the same steps with ${summary}.`
        : 'We take the same steps with the default rules.';
      return {
        ...details,
        bugs: [],
        remark:
          !nearest || fixesTies(assignment) ? '' : nearest.steps === sound ? same : 'It breaks ties in its own way.',
      };
    }
    const bugs = this.bugsBehind(squares);
    return { ...details, bugs, remark: bugs.length > 0 ? `${remark} Likely bug: ${bugs.join(', or ')}.` : remark };
  }

  /** A bug is claimed only if its search gives the whole order, and the right one does not. */
  private bugsBehind(squares: Squares): string[] {
    const { maze, models } = this;
    if (!this.furthest(models, squares)) return [];
    if (!this.furthest(models, squares.transposed())) return [SWAPPED];
    const bugs = faultyModels(this.solver, maze, this.assignment.rules)
      .filter(([, faulty]) => !this.furthest(faulty, squares))
      .map(([bug]) => bug);
    return this.isPath(squares) ? ['the path listed in place of the visits', ...bugs] : bugs;
  }

  private isPath(squares: Squares): boolean {
    if (squares.nodeAt(0) !== this.maze.start) return false;
    for (let index = 1; index < squares.length; index++)
      if (!neighboursOf(this.graph, squares.nodeAt(index - 1)).includes(squares.nodeAt(index))) return false;
    return this.ends.has(squares.nodeAt(squares.length - 1));
  }

  /** The fault under the model that follows the squares furthest. Null if one follows them to the end. */
  private furthest(models: Model[], squares: Squares, claims?: Claim[]): Fault | null {
    let furthest: Fault | null = null;
    for (const model of models) {
      const fault = this.follow(model, squares, claims);
      if (!fault) return null;
      if (!furthest || fault.step > furthest.step) furthest = fault;
    }
    return furthest;
  }

  private follow(model: Model, squares: Squares, claims?: Claim[]): Fault | null {
    const { graph, ends } = this;
    const { start } = this.maze;
    if (squares.nodeAt(0) !== start) {
      const remark = `You took ${squares.write(squares.positionAt(0))}, but a search begins at the start, ${squares.name(start)}.`;
      return { step: 0, node: squares.nodeAt(0), remark };
    }
    const follower = new Follower(graph, model, start);
    const { states } = follower;
    // The step after which an end first waited.
    let sighted = Infinity;
    const mayEndAt = (end: number, step: number): boolean =>
      follower.mayTake(end) || (model.stopsOnSight === true && step === sighted + 1 && states[end] === FRONTIER);

    for (let step = 0; step < squares.length; step++) {
      const node = squares.nodeAt(step);
      const isEnd = ends.has(node);
      if (model.allowsRepeats && states[node] === VISITED) continue;
      if (!(isEnd ? mayEndAt(node, step) : follower.mayTake(node)))
        return { step, node, remark: this.whyNot(follower, squares, step) };
      follower.take(node, isEnd);
      if (model.stopsOnSight && sighted === Infinity)
        for (const end of ends) if (states[end] !== UNSEEN) sighted = step;
      // A search may stop as it takes the end, or as it finds it, with its frontier half made.
      const claim = claims && (isEnd || step === sighted ? { ...claims[step], frontier: null } : claims[step]);
      const claimed = claim && claimProblem(claim, node, this.scoresOf(follower, node), { follower, graph, squares });
      if (claimed) return { step, node, remark: claimed };
      if (isEnd && step + 1 < squares.length)
        return { step: step + 1, node: squares.nodeAt(step + 1), remark: 'You went on after the end was taken.' };
      if (isEnd) return null;
    }
    // Many programs stop before they print the end.
    if (follower.waitingCount === 0 || [...ends].some((end) => mayEndAt(end, squares.length))) return null;
    return {
      step: squares.length,
      node: follower.lowest,
      remark: `You stopped, but ${squares.name(follower.lowest)} was still waiting.`,
    };
  }

  private scoresOf({ costs, priorities }: Follower, node: number): Partial<Record<Score, number>> {
    const all = { g: costs[node], h: this.guess.at(node), f: priorities[node] };
    return Object.fromEntries(SOLVERS[this.solver].scores?.map((score) => [score, all[score]]) ?? []);
  }

  private whyNot(follower: Follower, squares: Squares, step: number): string {
    const node = squares.nodeAt(step);
    const took = `You took ${squares.write(squares.positionAt(step))}`;
    if (node === NOWHERE) return `${took}, which is outside the maze.`;
    if (this.maze.squares[node] === WALL) return `${took}, which is a wall.`;
    if (follower.states[node] === VISITED) return `${took} a second time.`;
    if (follower.states[node] === UNSEEN) return `${took}, but no visit had found it yet.`;
    const { lowest, priorities } = follower;
    const { frontier, scores } = SOLVERS[this.solver];
    const score = scores?.at(-1);
    if (!score)
      return `${took}, but ${squares.name(lowest)} was found ${frontier === 'stack' ? 'later' : 'earlier'}, and was still waiting.`;
    return `${took} with ${score} = ${formatScore(priorities[node])}, but ${squares.name(lowest)} was waiting with ${score} = ${formatScore(priorities[lowest])}.`;
  }

  /** Where the ties are fixed: the first of the `sound` steps that breaks one another way. */
  private brokenTie(squares: Squares, sound: number): Fault | null {
    const { assignment, solver } = this;
    if (!fixesTies(assignment) || SOLVERS[solver].isRandom || sound === 0) return null;
    const { steps, next } = nearestRules(solver, this.maze, allowedRules(assignment), squares, sound);
    if (steps >= sound) return null;
    const node = squares.nodeAt(steps);
    const instead = next === NOWHERE ? 'the search is over' : `${squares.name(next)} comes first`;
    return { step: steps, node, remark: `You took ${squares.name(node)}, but by the rules that were set ${instead}.` };
  }
}
