import { newLayer } from '../../../shared/maze/maze';
import { seedFrom } from '../../../shared/maze/random';
import { Layers } from '../../../shared/overview/layers';
import type { SolveSettings } from '../../../shared/solvers/run';
import type { Solved } from '../../worker/jobs';
import type { Doc } from '../doc-slice';
import { showsSearch } from '../mode';
import type { AppState } from '../store';
import { Playback } from './playback';
import { Track } from './track';

/** One solver on the open maze. The tabs share it, and it follows every edit. */
export interface Search {
  kind: 'search';
  result: Solved;
  settings: SolveSettings;
  /** The maze's revision when it was solved. */
  revision: number;
  /** A recording was asked for, though a very long run has none even so. */
  wasRecorded: boolean;
  playback: Playback;
}

export interface Comparison {
  kind: 'comparison';
  results: Solved[];
  settings: SolveSettings;
  playback: Playback;
}

export interface Carving {
  kind: 'carving';
  playback: Playback;
}

export type Run = Search | Comparison | Carving;

export function shownRun(state: AppState): Run | null {
  return state.ownRun ?? (showsSearch(state) ? state.search : null);
}

export function resultInPane(run: Search | Comparison, pane: number): Solved | undefined {
  return run.kind === 'search' ? run.result : run.results[pane];
}

export function solveSettingsOf({ settings, seedText }: AppState): SolveSettings {
  return { order: settings.order, seed: seedFrom(seedText) };
}

export function playbackOf({ maze, layers }: Doc, results: Solved[]): Playback {
  const unmarked = (): Layers => new Layers(maze, newLayer(maze), layers.overview.slice());
  return new Playback(
    results.map(({ marks, overview, recording }) => new Track(new Layers(maze, marks, overview), recording, unmarked)),
  );
}
