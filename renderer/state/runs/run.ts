import type { Doubt } from '../../../shared/formats/picture-reading';
import { geometryOf } from '../../../shared/maze/geometry';
import { missingEndsProblem } from '../../../shared/maze/maze';
import { seedFrom } from '../../../shared/maze/random';
import { Layers } from '../../../shared/overview/layers';
import { SOLVERS } from '../../../shared/solvers/registry';
import { type Rules, rulesOn } from '../../../shared/solvers/rules';
import type { Setup } from '../../../shared/solvers/setup';
import { parseSetup, summariseRules } from '../../../shared/solvers/setup';
import { situationOf } from '../../../shared/solvers/solver';
import type { JobInput } from '../../worker/engine';
import type { Solved } from '../../worker/jobs';
import type { Doc } from '../doc-slice';
import { hasTimeline, showsSearch } from '../mode';
import { answerOf, endDoubtsOf } from '../picture-slice';
import type { Settings } from '../settings';
import type { AppState } from '../store';
import { Playback } from './playback';
import { Track } from './track';

/** One solver on the open maze. The tabs share it, and it follows every edit. */
export interface Search {
  kind: 'search';
  result: Solved;
  /** The maze's revision when it was solved. */
  revision: number;
  /** A recording was asked for, though a very long run has none even so. */
  wasRecorded: boolean;
  playback: Playback;
}

export interface Comparison {
  kind: 'comparison';
  results: Solved[];
  playback: Playback;
}

/** A log of changes that no solver of ours made, such as a maze being carved or a student's search. */
export interface Replayed {
  kind: 'replay';
  /** What the status line says is going on. */
  doing: string;
  playback: Playback;
}

export type Run = Search | Comparison | Replayed;

export function shownRun(state: AppState): Run | null {
  return state.ownRun ?? (showsSearch(state) ? state.search : null);
}

/** Whether a picture is on show with the answer that it opened with. */
export function showsPictureAnswer(state: AppState): boolean {
  const isOffered = state.showsAnswer && Boolean(state.doc.reading?.picture);
  return isOffered && !shownRun(state) && showsSearch(state) && !hasTimeline(state);
}

export function resultInPane(run: Search | Comparison, pane: number): Solved | undefined {
  return run.kind === 'search' ? run.result : run.results[pane];
}

export function chosenRules({ rules, order }: Settings): Rules {
  return { ...rules, order };
}

export function rulesOf({ settings, doc }: Pick<AppState, 'settings' | 'doc'>): Rules {
  return { ...chosenRules(settings), ...doc.rules };
}

/** How the rules that bear on the open maze differ from ours. */
export function rulesSummaryOf(state: Pick<AppState, 'settings' | 'doc'>): string {
  return summariseRules(rulesOn(state.doc.maze.shape, rulesOf(state)));
}

/** Why a solver cannot run on the open maze, or null if it can. */
export function searchProblem(state: Pick<AppState, 'settings' | 'doc'>, setup: Setup): string | null {
  const { maze, hasTerrain } = state.doc;
  const { solver, rules } = parseSetup(setup);
  return (
    missingEndsProblem(maze) ??
    SOLVERS[solver].problem?.(situationOf(maze, hasTerrain), { ...rulesOf(state), ...rules }) ??
    null
  );
}

export function solveOptionsOf(state: AppState): { rules: Rules; seed: number } {
  return { rules: rulesOf(state), seed: state.lentSeed ?? seedFrom(state.seedText) };
}

export function solveJobOf(
  doc: Doc,
  setups: Setup[],
  { rules, seed }: { rules: Rules; seed: number },
  record: boolean,
): JobInput<'solve'> {
  const read = doc.reading?.picture;
  const picture = read && { corridor: read.corridor };
  return { maze: doc.maze, setups, rules, seed, record, picture };
}

/** What is doubtful about a picture's answer, until the user waves it away. */
export function doubtsOf(state: AppState): Doubt[] {
  return state.doc.isTrusted ? [] : [...endDoubtsOf(state.doc), ...answerOf(state).doubts];
}

export function playbackOf(
  { maze, layers }: Doc,
  results: Pick<Solved, 'marks' | 'overview' | 'recording'>[],
): Playback {
  const unmarked = (): Layers => new Layers(maze, new Uint8Array(geometryOf(maze).count), layers.overview.slice());
  return new Playback(
    results.map(({ marks, overview, recording }) => new Track(new Layers(maze, marks, overview), recording, unmarked)),
  );
}
