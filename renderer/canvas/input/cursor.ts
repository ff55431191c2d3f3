import { contains, NOWHERE, type Position, positionOf } from '../../../shared/maze/maze';
import { shortcutOf } from '../../host/keys';
import { showing } from '../camera';
import { viewOf } from '../use-canvas';
import { viewpoint } from '../viewpoint';
import type { Pane } from './pane';

const ARROWS: Record<string, Position> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowRight: { row: 0, col: 1 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
};

/** The arrows move a cursor, and Space or Enter places a missing end, unless the open tab takes the key. */
export function listenToCursorKeys(pane: Pane): void {
  const { store, canvas } = pane;
  let isDrawing = false;

  pane.on('keydown', (event) => {
    const { maze } = pane;
    const state = store.getState();
    const shortcut = shortcutOf(event);
    const square = [viewpoint.getState().pointed, maze.start].find((each) => each !== NOWHERE);
    const from = square === undefined ? { row: 0, col: 0 } : positionOf(maze, square);
    const arrow = ARROWS[shortcut.replace('Shift+', '')];
    const moved = arrow ? { row: from.row + arrow.row, col: from.col + arrow.col } : from;
    const to = contains(maze, moved) ? moved : from;

    const isTaken = state.mode.input?.key(state, { shortcut, from, to }) ?? false;
    isDrawing ||= isTaken && event.shiftKey;
    if (arrow) {
      pane.pointAt(to);
      viewpoint.setState(({ camera }) => ({ camera: showing(camera, maze, viewOf(canvas), to) }));
    } else if (!isTaken) {
      if (shortcut !== 'Enter' && shortcut !== 'Space') return;
      state.placeMissingEnd(from);
    }
    event.preventDefault();
  });

  pane.on('keyup', (event) => {
    if (event.key !== 'Shift' || !isDrawing) return;
    isDrawing = false;
    store.getState().finishStroke();
  });

  pane.on('blur', () => {
    store.getState().finishStroke();
    pane.pointAt(null);
  });
}
