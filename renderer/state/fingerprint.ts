import CRC32 from 'crc-32';
import { endsOf } from '../../shared/maze/goals';
import type { AppState } from './store';

let known: { revision: number; fingerprint: string } | undefined;

/** The same for the same maze after a reload, or after an edit is undone. */
export function fingerprintOf({ doc: { maze }, revision }: Pick<AppState, 'doc' | 'revision'>): string {
  if (known?.revision !== revision)
    known = {
      revision,
      fingerprint: [maze.shape, maze.cols, maze.start, endsOf(maze), maze.goals, CRC32.buf(maze.squares)].join(),
    };
  return known.fingerprint;
}
