import { goalRuleOf } from '../maze/goals';
import { type Graph, graphOf } from '../maze/graph';
import { type Maze, NOWHERE } from '../maze/maze';
import { SOLVER_IDS, SOLVERS } from '../solvers/registry';
import { courseOf } from '../solvers/setup';
import type { Assignment, Details, Judge } from './assignment';
import { COORDINATES, type Coordinates } from './coordinates';
import { type Candidate, candidatesOf, contenders, likelyCoordinates, takesCoordinates } from './evidence';
import { Unreadable } from './listing';
import { PathJudge } from './path-judge';
import { readAnswer } from './reading/read-answer';
import { canFollow } from './visits/models';
import { VisitJudge } from './visits/visit-judge';

export interface Answer {
  name: string;
  bytes: Uint8Array;
}

/** `missing` is for a student who was set an exercise and has no answer. */
export type Verdict = 'right' | 'wrong' | 'unclear' | 'missing';

export interface Mark extends Details {
  name: string;
  student?: string;
  verdict: Verdict;
  /** The index of the first square that cannot be right, and the node to point at. */
  step: number | null;
  fault: number;
}

export interface Marks {
  marks: Mark[];
  /** Null unless they were stated, or the answers settle them. */
  coordinates: Coordinates | null;
}

/** Why answers to this cannot be marked, or null if they can. */
export function assignmentProblem({ kind, solver }: Assignment, maze: Maze): string | null {
  if (kind === 'path') return null;
  if (goalRuleOf(maze) === 'all') return 'Visits are checked for one search, and a tour of all the goals has several.';
  const names = SOLVER_IDS.filter(canFollow).map((id) => SOLVERS[id].name);
  return solver && canFollow(solver) ? null : `Visits can be checked for these solvers: ${names.join(', ')}.`;
}

export function unjudged(name: string, verdict: Verdict, remark: string): Mark {
  return { name, verdict, step: null, fault: NOWHERE, remark, nodes: new Int32Array() };
}

function judgingFor(maze: Maze, assignment: Assignment): { graph: Graph; judge: Judge } {
  const problem = assignmentProblem(assignment, maze);
  if (problem) throw new RangeError(problem);
  const { kind, solver, rules } = assignment;
  const graph = graphOf(maze, rules.diagonals ? rules.corners : null);
  const judge =
    kind === 'visits' && solver
      ? new VisitJudge(maze, graph, assignment, solver)
      : new PathJudge(maze, graph, assignment);
  return { graph, judge };
}

/** Marks a class. Each answer names the maze that it is for. */
export function markAnswers(answers: (Answer & { maze: Maze })[], assignment: Assignment): Marks {
  const judgings = new Map(
    [...new Set(answers.map(({ maze }) => maze))].map((maze) => [maze, judgingFor(maze, assignment)]),
  );
  const read = answers.map(({ name, bytes, maze }) => {
    const { graph, judge } = judgings.get(maze) as ReturnType<typeof judgingFor>;
    try {
      const passages = readAnswer(bytes, assignment.kind, maze, graph);
      return {
        name,
        judge,
        passages: passages.map((passage) => ({
          line: passage.line,
          candidates: candidatesOf(passage, assignment.kind, maze, judge),
        })),
      };
    } catch (error) {
      if (error instanceof Unreadable) return unjudged(name, 'unclear', error.message);
      throw error;
    }
  });

  const all = read.flatMap((each) => ('passages' in each ? each.passages.map(({ candidates }) => candidates) : []));
  const usual: Coordinates[] = courseOf(assignment.rules) === 'berkeley' ? ['row-col', 'x-y-up'] : ['row-col'];
  const open = assignment.coordinates ? [assignment.coordinates] : likelyCoordinates(all, usual);
  const marks = read.map((each) => {
    if (!('passages' in each)) return each;
    const readings = each.passages.map(({ line, candidates }) =>
      readingsOf(candidates, open, !assignment.coordinates).map((candidate) => ({ ...candidate, line })),
    );
    // Where the lists are parts of one path, the parts alone say nothing.
    const isOnePath =
      readings[0][0].listing.assumes !== undefined &&
      readings[0][0].finding.isValid &&
      readings.length > 1 &&
      assignment.kind === 'path';
    return markOf(each.name, isOnePath ? readings[0] : readings.flat(), each.judge);
  });
  return { marks, coordinates: open.length === 1 ? open[0] : null };
}

/** The readings of a passage that cannot be ruled out, the likeliest first. */
function readingsOf(candidates: Candidate[], open: Coordinates[], mayDiffer: boolean): Candidate[] {
  if (!candidates.some(takesCoordinates)) return contenders(candidates);
  const bestIn = (coordinates: Coordinates): Candidate[] =>
    contenders(candidates.filter((each) => !takesCoordinates(each) || each.squares.frame.coordinates === coordinates));
  const readings = open.flatMap(bestIn);
  // A student whose ends fit only other coordinates may not have written as the class does.
  const fitting = Math.max(...readings.map(({ finding }) => finding.endsFitting));
  const own = candidates.filter(({ finding }) => mayDiffer && finding.isRight && finding.endsFitting > fitting);
  return [...readings, ...own];
}

/** How it was read, where that was not the plain way. */
function wordsFor({ squares, listing }: Candidate, namesPlain: boolean): string {
  const { coordinates, countsFrom, isReversed } = squares.frame;
  const words = [
    (namesPlain ? listing.axes !== 'exact' : coordinates !== 'row-col') && `as ${COORDINATES[coordinates]}`,
    countsFrom === 1 && 'counting from 1',
    isReversed && 'from the end',
    listing.assumes?.words,
  ];
  return words.filter(Boolean).join(', ');
}

function markOf(name: string, readings: (Candidate & { line: number })[], judge: Judge): Mark {
  const [best] = readings;
  const details = judge.detail(best.squares, best.finding);
  const rival = readings.find(({ finding }) => finding.isRight !== best.finding.isRight);
  const unclear = (remark: string): Mark => ({
    ...unjudged(name, 'unclear', remark),
    nodes: details.nodes,
    nearestRules: details.nearestRules,
  });
  if (rival) {
    const [right, wrong] = best.finding.isRight ? [best, rival] : [rival, best];
    const [one, other] = [right, wrong].map((each) =>
      right.line === wrong.line ? wordsFor(each, true) || 'as it stands' : `from line ${each.line}`,
    );
    return unclear(`Read ${one}, it is right. Read ${other}, it is wrong: ${wrong.finding.remark}`);
  }
  const { isRight, isValid, step, fault } = best.finding;
  if ((!isValid || step === 0) && best.listing.skipped)
    return unclear(`“${best.listing.skipped}” was not understood. Without it: ${details.remark}`);
  const note = wordsFor(best, false);
  const remark = [details.remark, note && `Read ${note}.`].filter(Boolean).join(' ');
  return { name, verdict: isRight ? 'right' : 'wrong', step, fault, ...details, remark };
}
