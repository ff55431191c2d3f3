import type { Answer } from '../../../../shared/marking/marking';
import { MAX_ANSWER_BYTES } from '../../../../shared/marking/reading/read-answer';
import { missingEndsProblem } from '../../../../shared/maze/maze';
import { fingerprintOf } from '../../../state/fingerprint';
import type { AppState } from '../../../state/store';
import type { TaskTools } from '../../../state/task-slice';
import { isSame, joined } from './answers';
import { chooseSearchOf, nameOfSet, pileFor, pileOfSet } from './class-sets';
import { exercisesOf, type Pile, pileInSight, putOnTop, restoreMarks, useMarks } from './marks-state';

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
  await state.startTask('answers', { label: null, doing: 'read the answers' }, async (tools) => {
    isTaken = !mayBeAMaze || (await readsAsAnswer(state, answers[0], tools));
    if (!isTaken) return;
    const target =
      isForClass === undefined ? await targetOfDropped(state, answers, tools) : isForClass ? 'class' : 'maze';
    if (target) await addTo(target, state, answers, tools);
  });
  return isTaken;
}

/** The answers to the open maze, those to the last hand-out, or whichever list is in sight. */
type Target = 'maze' | 'class' | 'sight';

async function readsAsAnswer(state: AppState, { bytes }: Answer, { engine }: TaskTools): Promise<boolean> {
  // A maze with its path drawn is a maze to open, unless answers are being marked.
  const isSolvedMaze = !pileInSight(state) && bytes.includes(WALL_SIGN);
  return !isSolvedMaze && (await engine('guessKind', { maze: state.doc.maze, bytes })) !== null;
}

/** The same students may answer the open maze and several hand-outs, so their names cannot tell which. Null if the user cancels. */
async function targetOfDropped(state: AppState, answers: Answer[], { engine }: TaskTools): Promise<Target | null> {
  const [{ classSet }, inSight] = [useMarks.getState(), pileInSight(state)];
  if (!classSet || (inSight && inSight === pileOfSet(classSet))) return 'sight';
  const isEarlierClass = exercisesOf(inSight) !== null;
  if (!isEarlierClass && !(await engine('namesAnyStudent', { exercises: classSet.exercises, answers }))) return 'sight';
  const question = isEarlierClass
    ? {
        title: 'Which hand-out are they for?',
        text: `The list under the maze belongs to an earlier hand-out. The last one went to ${nameOfSet(classSet)}.`,
        answers: ['The earlier one', 'The last one'],
      }
    : {
        title: 'Which maze are they for?',
        text: `${state.doc.name} is open, but these students had an exercise each: ${nameOfSet(classSet)}.`,
        answers: ['This maze', 'Their own'],
      };
  const reply = await state.ask(question);
  return reply && (reply.answer === question.answers[1] ? 'class' : 'sight');
}

async function addTo(target: Target, state: AppState, answers: Answer[], { engine }: TaskTools): Promise<void> {
  const findEarlier = (): Pile | null => (target === 'sight' ? pileInSight(state) : pileFor(state, target === 'class'));
  const set = target === 'class' ? useMarks.getState().classSet : null;
  const fresh: Pile = {
    version: 1,
    against: set?.exercises ?? fingerprintOf(state),
    answers: [],
    kind: 'path',
    isKindGuessed: true,
    coordinates: null,
    fixesTies: false,
  };
  const before = findEarlier() ?? fresh;
  const all = joined(before.answers, answers);
  const guess =
    before.isKindGuessed &&
    (await engine('guessKindOfAll', {
      maze: set?.exercises[0].maze ?? state.doc.maze,
      answers: all.slice(0, SAMPLED),
      isForSheets: exercisesOf(before) !== null,
    }));
  // The user may have changed its choices meanwhile.
  const earlier = findEarlier();
  if (set && !earlier) chooseSearchOf(set, state);
  const pile = { ...(earlier ?? fresh), answers: all, shownOn: fingerprintOf(state) };
  if (guess && pile.isKindGuessed) pile.kind = guess;
  const row = answers.length === 1 && !exercisesOf(pile) ? all.findIndex((each) => isSame(each, answers[0])) : null;
  putOnTop(pile, row, earlier);
}

/** So many answers are enough for a guess that the user can overrule. */
const SAMPLED = 9;
const WALL_SIGN = '#'.charCodeAt(0);
