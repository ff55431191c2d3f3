import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Coordinates } from '../../../../shared/marking/coordinates';
import type { AnswerKind } from '../../../../shared/marking/listing';
import type { Answer } from '../../../../shared/marking/marking';
import { plural } from '../../../../shared/maze/words';
import type { Exercise } from '../../../../shared/puzzles/exercises';
import type { SolverId } from '../../../../shared/solvers/registry';
import type { Rules } from '../../../../shared/solvers/rules';
import { fingerprintOf } from '../../../state/fingerprint';
import { keeping } from '../../../state/kept';
import type { AppState } from '../../../state/store';

/** The answers that were handed in, and how they are to be read. It is stored as it is. */
export interface Pile {
  version: 1;
  /** The `fingerprintOf` the maze that they are for, or else an exercise for each student. */
  against: string | Exercise[];
  answers: Answer[];
  /** The `fingerprintOf` the maze that was open when it was last brought forward. */
  shownOn?: string;
  kind: AnswerKind;
  /** Until the user chooses the kind, it is guessed afresh from all the answers. */
  isKindGuessed?: boolean;
  coordinates: Coordinates | null;
  fixesTies: boolean;
}

/** The exercises that were handed out to a class. */
export interface ClassSet {
  version: 1;
  list: string;
  seed: string;
  size: string;
  solver: SolverId;
  rules: Rules;
  exercises: Exercise[];
}

export interface MarksState {
  /** The one that was last used. */
  pile: Pile | null;
  /** All the others, the last used first. */
  earlierPiles: Pile[];
  /** The class that was last handed out to or marked, and all the others. */
  classSet: ClassSet | null;
  earlierSets: ClassSet[];
  /** The row of `pile` whose answer is on the maze, in place of the search. */
  selected: number | null;
}

export const useMarks = create<MarksState>(() => ({
  pile: null,
  earlierPiles: [],
  classSet: null,
  earlierSets: [],
  selected: null,
}));

export const restoreMarks = keeping(useMarks, ['pile', 'earlierPiles', 'classSet', 'earlierSets', 'selected'], {
  what: 'the answers',
  isShared: true,
});

export function pilesOf({ pile, earlierPiles }: MarksState): Pile[] {
  return pile ? [pile, ...earlierPiles] : earlierPiles;
}

export function setPiles([pile, ...others]: Pile[], selected: number | null = null): void {
  const { earlierPiles } = useMarks.getState();
  // A new array would be stored again, with all its answers.
  useMarks.setState({
    pile: pile ?? null,
    earlierPiles: shallow(others, earlierPiles) ? earlierPiles : others,
    selected,
  });
}

/** Makes it the one that was last used, in place of `was`. */
export function putOnTop(pile: Pile, selected: number | null, was: Pile | null = pile): void {
  setPiles([pile, ...pilesOf(useMarks.getState()).filter((each) => each !== was)], selected);
}

export function deselectAnswer(): void {
  useMarks.setState({ selected: null });
}

export function exercisesOf(pile: Pile | null): Exercise[] | null {
  return typeof pile?.against === 'object' ? pile.against : null;
}

/** The answers to a maze show only with it. Those to exercises show beside any maze that has none of its own. */
export function pileInSight(state: AppState, marks: MarksState = useMarks.getState()): Pile | null {
  const piles = pilesOf(marks);
  const isHere = ({ against, shownOn }: Pile): boolean => (shownOn ?? against) === fingerprintOf(state);
  return piles.find(isHere) ?? piles.find(exercisesOf) ?? null;
}

export function changePile(pile: Pile, changes: Partial<Pile>): void {
  const marks = useMarks.getState();
  setPiles(
    pilesOf(marks).map((each) => (each === pile ? { ...pile, ...changes } : each)),
    marks.selected,
  );
}

/** Asks first, unless it is one answer. */
export async function deletePiles({ ask }: AppState, piles: Pile[]): Promise<void> {
  const count = piles.flatMap(({ answers }) => answers).length;
  const question = {
    title: `Delete ${plural(count, 'answer')} from MazeSolve?`,
    text: 'The files that they came from stay as they are.',
    answers: ['Delete'],
  };
  if (count === 1 || (await ask(question)))
    setPiles(pilesOf(useMarks.getState()).filter((each) => !piles.includes(each)));
}
