// The exercises that were handed out, and which list of answers belongs to each.

import { shallow } from 'zustand/shallow';
import { isSameMaze } from '../../../../shared/maze/maze';
import type { SetSearch } from '../../../../shared/puzzles/exercise-files';
import type { Exercise } from '../../../../shared/puzzles/exercises';
import { SOLVERS } from '../../../../shared/solvers/registry';
import { rulesFrom } from '../../../../shared/solvers/rules';
import { summariseRules } from '../../../../shared/solvers/setup';
import { fingerprintOf } from '../../../state/fingerprint';
import type { AppState } from '../../../state/store';
import { joined } from './answers';
import {
  type ClassSet,
  changePile,
  exercisesOf,
  type MarksState,
  type Pile,
  pilesOf,
  setPiles,
  useMarks,
} from './marks-state';

export function nameOfSet({ exercises: [first, ...others], solver, seed }: ClassSet): string {
  const students = others.length > 0 ? `${first.student} and ${others.length} more` : first.student;
  return `${students} · ${SOLVERS[solver].name} · seed ${seed}`;
}

export function setsOf({ classSet, earlierSets }: MarksState): ClassSet[] {
  return classSet ? [classSet, ...earlierSets] : earlierSets;
}

/** Makes it the class that is marked. It takes over from any hand-out that was a part of it, with all their answers. */
export function chooseSet(set: ClassSet): void {
  const isInSet = ({ student, maze }: Exercise): boolean =>
    set.exercises.some((each) => each.student === student && isSameMaze(each.maze, maze));
  const isOutdated = ({ solver, rules, exercises }: ClassSet): boolean =>
    solver === set.solver && shallow(rules, set.rules) && exercises.every(isInSet);
  const sets = setsOf(useMarks.getState());
  const [pile, ...others] = sets.filter(isOutdated).flatMap((each) => pileOfSet(each) ?? []);
  if (pile) {
    const answers = others.reduce((all, other) => joined(all, other.answers), pile.answers);
    if (others.length > 0) setPiles(pilesOf(useMarks.getState()).filter((each) => !others.includes(each)));
    changePile(pile, { against: set.exercises, answers });
  }
  useMarks.setState({ classSet: set, earlierSets: sets.filter((each) => !isOutdated(each)) });
}

export function pileOfSet({ exercises: set }: ClassSet): Pile | null {
  const isSet = (exercises: Exercise[] | null): boolean =>
    exercises?.length === set.length && exercises.every(({ maze }, at) => isSameMaze(maze, set[at].maze));
  return pilesOf(useMarks.getState()).find((pile) => isSet(exercisesOf(pile))) ?? null;
}

/** The answers to the open maze, or those to the exercises of the chosen class. */
export function pileFor(state: AppState, isForClass: boolean): Pile | null {
  const marks = useMarks.getState();
  if (isForClass) return marks.classSet && pileOfSet(marks.classSet);
  return pilesOf(marks).find(({ against }) => against === fingerprintOf(state)) ?? null;
}

/** The hand-out that a list answers, if the search under Study is not the one that it set. */
export function setWithOtherSearch(pile: Pile, search: SetSearch): ClassSet | null {
  const sets = setsOf(useMarks.getState()).filter((set) => pileOfSet(set) === pile);
  return sets.some((set) => nameOfSearch(set) === nameOfSearch(search)) ? null : (sets[0] ?? null);
}

export function nameOfSearch({ solver, rules }: SetSearch): string {
  return `${SOLVERS[solver].name}, ${summariseRules(rulesFrom(rules)) || 'default rules'}`;
}

/** Answers are marked by the solver and the rules under Study. */
export function chooseSearchOf({ solver, rules }: ClassSet, { choose, chooseRules }: AppState): void {
  choose({ solver });
  chooseRules(rules);
}
