// A phone ends a page that is out of sight, and a child should not lose the game for that.

import { beforeLeaving, recall, remember } from '../../host/session';
import { fingerprintOf } from '../../state/fingerprint';
import type { AppState } from '../../state/store';
import { retrace, useGame } from './game';
import { stopwatch } from './stopwatch';

const KEY = 'mazesolve-game';

interface KeptGame {
  maze: string;
  moves: number[];
  seconds: number;
}

/** Goes on with the game that a reload broke off, if it was in this maze, and keeps each game from now on. */
export function resumeGame(state: AppState): void {
  const kept: KeptGame | null = JSON.parse(recall(KEY) ?? 'null');
  if (kept?.maze === fingerprintOf(state)) retrace(state, kept.moves, kept.seconds);
  beforeLeaving(() => remember(KEY, JSON.stringify(gameOf(state.now()))));
}

function gameOf(state: AppState): KeptGame | null {
  const { walk, revision } = useGame.getState();
  if (!walk || revision !== state.revision) return null;
  return { maze: fingerprintOf(state), moves: walk.steps.slice(1), seconds: stopwatch.seconds };
}
