import type { Answer } from '../../../../shared/marking/marking';
import { MAX_ANSWER_BYTES } from '../../../../shared/marking/reading/read-answer';
import { missingEndsProblem } from '../../../../shared/maze/maze';
import { fingerprintOf } from '../../../state/fingerprint';
import type { AppState } from '../../../state/store';
import type { Pile } from './marks-state';
import {
  chooseSearchOf,
  exercisesOf,
  isSame,
  joined,
  pileFor,
  pileInSight,
  putOnTop,
  restoreMarks,
  useMarks,
} from './marks-state';

export function answersIn(files: File[]): Promise<Answer[]> {
  const read = async (file: File): Promise<Answer> => ({
    name: file.name,
    bytes: new Uint8Array(await file.slice(0, MAX_ANSWER_BYTES + 1).arrayBuffer()),
  });
  return Promise.all(files.map(read));
}

/** A search that is pasted again has been changed, so each gets a row of its own. */
export function pastedAnswer(state: AppState, text: string): Answer {
  const count = pileInSight(state)?.answers.filter(({ name }) => name.startsWith('Pasted')).length ?? 0;
  return { name: `Pasted ${count + 1}`, bytes: new TextEncoder().encode(text) };
}

interface Adding {
  /** They are for the exercises that were last handed out, and not for the open maze. */
  isForClass?: boolean;
  /** It may as well be a maze to open, so it is taken only if it reads as an answer. */
  mayBeAMaze?: boolean;
}

/** Adds them to the list in sight, or begins one. Says whether it took them. */
export async function addAnswers(
  state: AppState,
  answers: Answer[],
  { isForClass, mayBeAMaze }: Adding = {},
): Promise<boolean> {
  if (answers.length === 0 || (missingEndsProblem(state.doc.maze) && !isForClass)) return false;
  await restoreMarks(state);
  let isTaken = true;
  await state.startTask('answers', { label: null, doing: 'read the answers' }, async ({ engine }) => {
    const { classSet } = useMarks.getState();
    const findEarlier = (): Pile | null => (isForClass === undefined ? pileInSight(state) : pileFor(state, isForClass));
    const set = isForClass ? classSet : null;
    const maze = set?.exercises[0].maze ?? state.doc.maze;
    const [{ bytes }] = answers;
    // A maze with its path drawn is a maze to open, unless answers are being marked.
    const isSolvedMaze = !findEarlier() && bytes.includes(WALL_SIGN);
    isTaken = !mayBeAMaze || (!isSolvedMaze && (await engine('guessKind', { maze, bytes })) !== null);
    if (!isTaken) return;

    const all = joined(findEarlier()?.answers ?? [], answers);
    const isForSheets = set !== null || exercisesOf(findEarlier()) !== null;
    const kind = await engine('guessKindOfAll', { maze, answers: all.slice(0, SAMPLED), isForSheets });
    // The user may have changed its choices meanwhile.
    const earlier = findEarlier();
    const fresh: Pile = {
      version: 1,
      against: set?.exercises ?? fingerprintOf(state),
      answers: [],
      kind: 'path',
      isKindGuessed: true,
      coordinates: null,
      fixesTies: false,
    };
    if (set && !earlier) chooseSearchOf(set, state);
    const pile = { ...(earlier ?? fresh), answers: all, shownOn: fingerprintOf(state) };
    if (pile.isKindGuessed) pile.kind = kind;
    const row =
      answers.length === 1 && !exercisesOf(pile) ? pile.answers.findIndex((each) => isSame(each, answers[0])) : null;
    putOnTop(pile, row, earlier);
  });
  return isTaken;
}

/** So many answers are enough for a guess that the user can overrule. */
const SAMPLED = 9;
const WALL_SIGN = '#'.charCodeAt(0);
