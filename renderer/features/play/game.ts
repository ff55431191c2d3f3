import { create } from 'zustand';
import { freeFormCorridorOf } from '../../../shared/formats/picture-reading';
import { GENERATORS } from '../../../shared/generators/registry';
import { geometryOf, type Line, positionOf } from '../../../shared/maze/geometry';
import { endsOf, setEnds } from '../../../shared/maze/goals';
import { missingEnds } from '../../../shared/maze/maze';
import { drawSeed } from '../../../shared/maze/random';
import { SHAPES } from '../../../shared/maze/shapes';
import { formatPosition } from '../../../shared/maze/words';
import { Walk } from '../../../shared/play/walk';
import { gradeOf } from '../../../shared/puzzles/graded';
import { closeIn, sightOf, viewpoint } from '../../canvas/viewpoint';
import { newDoc } from '../../state/doc-slice';
import { noteRecipe } from '../../state/recipe';
import type { AppState } from '../../state/store';
import { speak } from '../../ui/spoken';
import type { JobOutput } from '../../worker/engine';
import { stopwatch } from './stopwatch';

interface Game {
  /** Null while the maze lacks an end. It changes in place, and `steps` counts up. */
  walk: Walk | null;
  revision: number;
  steps: number;
  hint: Line | null;
  /** The way of fewest moves, once the player has arrived. */
  best: { route: Line; moves: number } | null;
}

/** The `revision` until Play is first opened. */
export const NO_GAME_YET = -1;

export const useGame = create<Game>(() => ({ walk: null, revision: NO_GAME_YET, steps: 0, hint: null, best: null }));

// In cells.
const PACE = 16;
const HINT_LENGTH = 7;
/** In CSS pixels a cell. Where Fit shows them smaller, the view follows the player instead. */
const [SMALLEST_PLAYABLE, FOLLOWING] = [16, 34];
/** Before the first step, cells as small as this still show the whole maze, and so where its goal is. */
const SMALLEST_TO_SURVEY = 6;
/** A level goes up by so much, and down to this share of itself. */
const [STEP_UP, STEP_DOWN] = [0.5, 0.4];
const FIRST_LEVEL = 1.6;

/** The nodes still to be walked. */
let ahead: number[] = [];
let frame = 0;

/** How many nodes, and how many of the maze's units, make a cell. */
export function cellOf({ maze, corridor }: Walk): { nodes: number; units: number } {
  if (corridor > 1) return { nodes: corridor, units: 1.2 * corridor };
  return { nodes: SHAPES[maze.shape].nodesPerCell, units: 2 };
}

export function restart(state: AppState): void {
  const { maze, reading } = state.doc;
  state.cancel('way');
  ahead = [];
  stopwatch.reset();
  const walk = missingEnds(maze).length === 0 ? new Walk(maze, reading?.picture?.corridor) : null;
  useGame.setState({ walk, revision: state.revision, steps: 0, hint: null, best: null });
  if (walk) speak(whereabouts(walk));
}

/** Takes these moves at once. The clock then stands at `seconds` until the next. */
export function retrace(state: AppState, moves: number[], seconds: number): void {
  const { walk } = useGame.getState();
  ahead = moves;
  if (walk) advance(state, walk, moves.length);
  stopwatch.reset(seconds);
}

export function keepInSight({ doc }: AppState): void {
  const { walk } = useGame.getState();
  if (!walk) return;
  const { units } = cellOf(walk);
  const isFine = sightOf(doc).scale * units < (walk.steps.length === 1 ? SMALLEST_TO_SURVEY : SMALLEST_PLAYABLE);
  if (isFine || viewpoint.getState().camera)
    closeIn(doc, geometryOf(walk.maze).centreOf(walk.at), isFine ? FOLLOWING / units : 0);
}

/** Finishes any way that is under way, and sets out on the one that `choose` gives from there. */
export function go(state: AppState, choose: (walk: Walk) => number[], isAtOnce: boolean): void {
  const { walk } = useGame.getState();
  if (!walk || walk.isFinished) return;
  advance(state, walk, ahead.length);
  ahead = walk.isFinished ? [] : choose(walk);
  if (ahead.length === 0 && !isAtOnce && !walk.isFinished) speak(`No way there. ${whereabouts(walk)}`);
  cancelAnimationFrame(frame);
  advance(state, walk, isAtOnce || state.prefersReducedMotion() ? ahead.length : 1);

  let last = performance.now();
  frame = requestAnimationFrame(function tick(now) {
    const due = Math.floor(((now - last) / 1000) * PACE * cellOf(walk).nodes);
    if (due > 0) last = now;
    advance(state, walk, due);
    if (ahead.length > 0) frame = requestAnimationFrame(tick);
  });
}

/** For when the tab is left. The rest of a way that is under way is dropped, as walking it would start the clock again. */
export function pause(): void {
  ahead = [];
  stopwatch.stop();
}

function whereabouts(walk: Walk): string {
  const keys = walk.exits().map(({ key }) => key);
  return `At ${formatPosition(positionOf(walk.maze, walk.at))}. You can go ${keys.join(', ') || 'nowhere'}.`;
}

function advance(state: AppState, walk: Walk, count: number): void {
  if (count < 1 || ahead.length === 0) return;
  for (const node of ahead.splice(0, count)) walk.step(node);
  stopwatch.start();
  useGame.setState({ steps: walk.steps.length, hint: null });
  if (ahead.length === 0 && !walk.isFinished) speak(whereabouts(walk));
  if (!walk.isFinished) return;
  ahead = [];
  stopwatch.stop();
  void findWay(state, walk, walk.maze.start, endsOf(walk.maze), Number.POSITIVE_INFINITY, (best) =>
    useGame.setState({ best }),
  );
}

function findWay(
  state: AppState,
  { maze: whole, corridor }: Walk,
  start: number,
  ends: number[],
  length: number,
  use: (way: JobOutput<'way'>) => void,
): Promise<boolean> {
  const maze = { ...whole, start };
  setEnds(maze, ends, whole.goals);
  return state.startTask('way', { label: 'Finding the way', doing: 'find the way' }, async ({ engine }) =>
    use(await engine('way', { maze, length, corridor })),
  );
}

export function showHint(state: AppState): void {
  const { walk } = useGame.getState();
  if (!walk || walk.isFinished) return;
  advance(state, walk, ahead.length);
  void findWay(state, walk, walk.at, [...walk.endsLeft], HINT_LENGTH * cellOf(walk).nodes, ({ route, next }) => {
    useGame.setState({ hint: route });
    // Two exits of a hexagon can share a key, which then leads to only one of them at a time.
    const key = walk.exits().find(({ exit }) => exit === next)?.key;
    speak(`Go ${key ?? `to ${formatPosition(positionOf(walk.maze, next))}`}.`);
  });
}

/** Another maze of the same shape: a slightly harder one, or a much easier one. */
export function makeNextMaze(state: AppState, way: 'first' | 'harder' | 'easier'): Promise<void> {
  const { maze, reading } = state.doc;
  const { shape } = maze;
  const { width, height } = viewpoint.getState().view;
  const generator = 'puzzle';
  return state.replaceMaze({ label: 'Making the next maze', doing: 'make the next maze' }, async ({ engine }) => {
    const cell = freeFormCorridorOf(reading?.picture);
    const before =
      way !== 'first' && missingEnds(maze).length === 0 ? await engine('difficulty', { maze, cell }) : null;
    const now = before && Math.max(1, before.level);
    const level = !now ? FIRST_LEVEL : way === 'harder' ? now + STEP_UP : Math.max(1, now * STEP_DOWN);
    const grade = gradeOf(level, Math.min(1.6, Math.max(0.6, height / width)));
    const made = await engine('graded', { kind: { generator, shape }, grade, seed: drawSeed() });
    const doc = newDoc(made, { name: `${GENERATORS[generator].name} maze`, origin: `seed ${made.seed}` });
    noteRecipe(doc, {
      generator,
      shape,
      rows: made.maze.rows,
      cols: made.maze.cols,
      seed: made.seed,
      loops: 0,
      terrain: false,
    });
    state.show(doc);
  });
}
