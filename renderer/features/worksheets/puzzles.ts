import { missingEndsProblem } from '../../../shared/maze/maze';
import { messageOf } from '../../../shared/maze/words';
import { orderOf } from '../../../shared/printing/plan';
import type { Puzzle, PuzzleOrder } from '../../../shared/puzzles/puzzles';
import { keyOf, keyOfOrder } from '../../../shared/puzzles/puzzles';
import type { Doc } from '../../state/doc-slice';
import { mendedIn } from '../../state/picture-slice';
import type { AppState } from '../../state/store';
import { speak } from '../../ui/spoken';
import type { Engine } from '../../worker/engine';
import type { Swap } from '../../worker/print-jobs';
import { firstSeedOf, planOf, setFirstSeed, useWorksheets, type Worksheets } from './worksheet-state';

/** The mazes that the fields now ask for. With no order, it is the open maze. */
export function wantedPuzzles(
  state: AppState,
): { key: string; order: PuzzleOrder | null; swaps: Swap[] } | { problem: string } {
  const { usesOpenMaze, turnedDown, swapping } = useWorksheets.getState();
  if (usesOpenMaze) {
    const problem = missingEndsProblem(state.doc.maze);
    return problem
      ? { problem: `${problem} Place what is missing under Edit.` }
      : { key: `open ${state.revision}`, order: null, swaps: [] };
  }
  try {
    const order = orderOf(planOf(state), firstSeedOf(state));
    const byPlace = swapping.key === JSON.stringify(order) ? swapping.places : [];
    return { key: keyOfOrder(order), order, swaps: [...byPlace, ...(turnedDown[order.firstSeed] ?? [])] };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function isMade(wanted: ReturnType<typeof wantedPuzzles>): boolean {
  const { made } = useWorksheets.getState();
  return 'key' in wanted && made?.key === wanted.key && made.swaps === wanted.swaps.length;
}

function openPuzzle(doc: Doc, engine: Engine): Promise<Puzzle> {
  return engine('puzzleOf', { maze: doc.maze, picture: doc.reading?.picture, mended: mendedIn(doc) });
}

/** What the last task was started for, until it has made it. */
let unfinished = '';
/** What was made last, so that a look at the worksheets does not cost a book its mazes. */
let recent: { asked: string; made: Worksheets['made'] }[] = [];
const MOST_RECENT = 4;

/** The mazes that are asked for were begun, and then cancelled. */
export function wereStopped(state: AppState): boolean {
  const wanted = wantedPuzzles(state);
  return 'key' in wanted && !isMade(wanted) && !state.tasks.worksheet && unfinished === askedIn(wanted);
}

const askedIn = ({ key, swaps }: { key: string; swaps: Swap[] }): string => JSON.stringify([key, swaps]);

function letGo({ cancel }: AppState): void {
  unfinished = '';
  cancel('worksheet');
}

export async function refreshPuzzles(state: AppState): Promise<void> {
  const wanted = wantedPuzzles(state);
  if ('problem' in wanted || isMade(wanted)) return letGo(state);
  const { key, order, swaps } = wanted;
  const asked = askedIn(wanted);
  const known = order && recent.find((each) => each.asked === asked);
  if (known) {
    letGo(state);
    useWorksheets.setState({ made: known.made });
    return;
  }
  const underWay = state.now().tasks.worksheet;
  // Saving while the mazes are being made waits for them, and does not begin again.
  if (underWay && unfinished === asked) return void (await underWay.finished);
  unfinished = asked;
  const { made } = useWorksheets.getState();
  await state.startTask('worksheet', { label: 'Making the mazes', doing: 'make the mazes' }, async ({ engine }) => {
    const earlier = made?.key === key && made.swaps < swaps.length ? made : null;
    const puzzles = order
      ? await engine('puzzles', { order, swaps, made: earlier })
      : [await openPuzzle(state.doc, engine)];
    unfinished = '';
    const fresh = { key, order, swaps: swaps.length, puzzles };
    if (order) recent = [{ asked, made: fresh }, ...recent].slice(0, MOST_RECENT);
    useWorksheets.setState({ made: fresh });
  });
}

/** Puts another maze in the place of one that was generated, and takes out one that was added. */
export function swapOrRemove(state: AppState, puzzle: Puzzle): void {
  const { made, turnedDown, addedMazes } = useWorksheets.getState();
  const { printing } = state.settings;
  if (made?.order && made.puzzles.includes(puzzle)) {
    const { firstSeed } = made.order;
    setFirstSeed(state, firstSeedOf(state));
    useWorksheets.setState({
      turnedDown: { ...turnedDown, [firstSeed]: [...(turnedDown[firstSeed] ?? []), keyOf(puzzle.maze)] },
    });
    speak('Swapped for another maze');
  } else
    useWorksheets.setState({
      addedMazes: { ...addedMazes, [printing]: addedMazes[printing].filter((each) => each !== puzzle) },
    });
}

export async function addOpenMaze({ doc, settings: { printing }, startTask, tell }: AppState): Promise<void> {
  await startTask('adding', { label: 'Adding the maze', doing: 'add the maze' }, async ({ engine }) => {
    const puzzle = await openPuzzle(doc, engine);
    useWorksheets.setState(({ addedMazes }) => ({
      addedMazes: { ...addedMazes, [printing]: [...addedMazes[printing], puzzle] },
    }));
    tell('done', `Added ${doc.name}`);
  });
}
