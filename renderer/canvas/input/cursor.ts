import type { Geometry, Point } from '../../../shared/maze/geometry';
import { NOWHERE } from '../../../shared/maze/maze';
import { ARROWS, shortcutOf } from '../../host/keys';
import { showing } from '../camera';
import { viewOf } from '../use-canvas';
import { viewpoint, wholeOf } from '../viewpoint';
import type { Pane } from './pane';

/** The next node that lies straight in a direction, or the same one at the edge. */
function nodeToward(geometry: Geometry, node: number, { x, y }: Point): number {
  const centre = geometry.centreOf(node);
  for (let distance = 0.6; ; distance += 0.5) {
    // A hair to one side, so as not to run along a wall.
    const next = geometry.nodeAt(centre.x + x * distance + 0.01, centre.y + y * distance + 0.01);
    if (next !== node) return next === NOWHERE ? node : next;
  }
}

/** The arrows move a cursor, and Space or Enter places a missing end, unless the open tab takes the key. */
export function listenToCursorKeys(pane: Pane): void {
  const { store, canvas } = pane;
  let isDrawing = false;

  pane.on('keydown', (event) => {
    if (event.defaultPrevented) return;
    const { doc, geometry } = pane;
    const state = store.getState();
    const shortcut = shortcutOf(event);
    const node = [viewpoint.getState().pointed, doc.maze.start].find((each) => each !== NOWHERE) ?? 0;
    const arrow = ARROWS[shortcut.replace('Shift+', '')];
    const [from, to] = [node, arrow ? nodeToward(geometry, node, arrow) : node].map((each) => geometry.centreOf(each));

    const isTaken = state.mode.input?.key?.(state, { shortcut, from, to }) ?? false;
    isDrawing ||= isTaken && event.shiftKey;
    if (arrow) {
      pane.pointAt(to);
      viewpoint.setState(({ camera }) => ({ camera: showing(camera, wholeOf(doc), viewOf(canvas), to) }));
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
