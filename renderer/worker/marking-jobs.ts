import { zipSync } from 'fflate';
import type { Assignment } from '../../shared/marking/assignment';
import { markClass, namesAnyStudent } from '../../shared/marking/class-marking';
import { guessKind, guessKindOfAll } from '../../shared/marking/guess-kind';
import type { Answer, Marks } from '../../shared/marking/marking';
import { markAnswers } from '../../shared/marking/marking';
import { recordVisits } from '../../shared/marking/visits/replay';
import type { Bytes, Maze } from '../../shared/maze/maze';
import { hasTerrain } from '../../shared/maze/maze';
import type { Overview } from '../../shared/overview/overview';
import { overviewOf } from '../../shared/overview/overview';
import { exerciseFiles, type SetSearch } from '../../shared/puzzles/exercise-files';
import type { Exercise } from '../../shared/puzzles/exercises';
import { makeExercises } from '../../shared/puzzles/exercises';
import type { Recording } from '../../shared/recording/log';
import { Recorder } from '../../shared/recording/recorder';
import type { SolverId } from '../../shared/solvers/registry';
import type { Rules } from '../../shared/solvers/rules';
import { solveAndMark } from '../../shared/solvers/solve';

import { drawable } from './drawable';

export interface Replayable {
  marks: Bytes;
  overview: Overview;
  recording: Recording | null;
}

function markJob({
  maze,
  exercises,
  answers,
  assignment,
}: {
  maze: Maze;
  exercises: Exercise[] | null;
  answers: Answer[];
  assignment: Assignment;
}): Marks {
  if (exercises) return markClass(exercises, answers, assignment);
  return markAnswers(
    answers.map((answer) => ({ ...answer, maze })),
    assignment,
  );
}

/** A student's visits, and then our own search under the rules that follow them furthest. */
function replayVisitsJob({
  maze,
  solver,
  rules,
  nodes,
}: {
  maze: Maze;
  solver: SolverId;
  rules: Rules;
  nodes: Int32Array;
}): Replayable[] {
  const watcher = new Recorder();
  const ours = { marks: solveAndMark(solver, maze, { rules, watcher }).marks, recording: watcher.finish() };
  return [recordVisits(maze, rules, nodes), ours].map((run) => ({ ...run, overview: overviewOf(maze, run.marks) }));
}

/** Otherwise `unzip` reads the names in a DOS code page. Such files need their permissions. */
const AS_FROM_UNIX = { os: 3, attrs: 0o100644 << 16 };

function exerciseFilesJob({ exercises, ...search }: { exercises: Exercise[] } & SetSearch): Bytes {
  return zipSync(exerciseFiles(exercises, search), AS_FROM_UNIX) as Bytes;
}

/** The jobs of setting exercises and of marking them. */
export const MARKING_JOBS = {
  mark: markJob,
  guessKind: ({ maze, bytes }: { maze: Maze; bytes: Uint8Array }) => guessKind(bytes, maze),
  guessKindOfAll: ({ maze, answers, isForSheets }: { maze: Maze; answers: Answer[]; isForSheets: boolean }) =>
    guessKindOfAll(answers, maze, isForSheets),
  namesAnyStudent: ({ exercises, answers }: { exercises: Exercise[]; answers: Answer[] }) =>
    namesAnyStudent(exercises, answers),
  replayVisits: replayVisitsJob,
  exercises: makeExercises,
  exerciseFiles: exerciseFilesJob,
  drawable: ({ maze }: { maze: Maze }) => drawable(maze, hasTerrain(maze)),
};
