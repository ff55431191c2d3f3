import { create } from 'zustand';
import type { Coordinates } from '../../../../shared/marking/coordinates';
import type { AnswerKind } from '../../../../shared/marking/listing';
import type { Answer } from '../../../../shared/marking/marking';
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
  kind: AnswerKind;
  /** Until the user chooses the kind, it is guessed afresh from all the answers. */
  isKindGuessed?: boolean;
  coordinates: Coordinates | null;
  fixesTies: boolean;
}

/** The exercises that were last handed out to a class. */
export interface ClassSet {
  version: 1;
  list: string;
  seed: string;
  size: string;
  solver: SolverId;
  rules: Rules;
  exercises: Exercise[];
}

interface MarksState {
  pile: Pile | null;
  classSet: ClassSet | null;
  /** The row whose answer is on the maze, in place of the search. */
  selected: number | null;
}

export const useMarks = create<MarksState>(() => ({ pile: null, classSet: null, selected: null }));

export const restoreMarks = keeping(useMarks, ['pile', 'classSet', 'selected'], 'the answers');

/** The answers to one maze stay out of sight while another is open. */
export function pileInSight(state: AppState, pile: Pile | null = useMarks.getState().pile): Pile | null {
  return pile && (typeof pile.against !== 'string' || pile.against === fingerprintOf(state)) ? pile : null;
}

export function changePile(changes: Partial<Pile>): void {
  useMarks.setState(({ pile }) => ({ pile: pile && { ...pile, ...changes } }));
}
