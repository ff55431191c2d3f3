import { cssColour } from '../../shared/export/inks';
import { END_NAMES, type EndName, NOWHERE, OPEN, positionOf, squareAt } from '../../shared/maze/maze';
import type { Layers } from '../../shared/overview/layers';
import { FRONTIER, PATH, stateOf } from '../../shared/solvers/marks';
import { type Point, type Transform, toScreen } from './camera';
import { type Colours, FONT } from './palette';
import type { Patch } from './texels';

export interface Scene {
  layers: Layers;
  /** The square that a paused run stands on. */
  current?: number;
  /** The square under the pointer or the keyboard's cursor. */
  pointed?: number;
  /** Squares that the file marked, for an end still to be placed. */
  candidates?: Record<EndName, number[]>;
}

/** In CSS pixels. The ends never shrink below this, however far out the view is. */
export const MIN_MARKER_RADIUS = 8;
const MIN_SQUARE_FOR_DIGITS = 18;

/** Draws what lies over the squares: terrain costs, the ends, and the rings. */
export function drawOverlays(
  context: CanvasRenderingContext2D,
  { layers, current = NOWHERE, pointed = NOWHERE, candidates }: Scene,
  transform: Transform,
  patch: Patch,
  colours: Colours,
  ratio: number,
): void {
  const { maze } = layers;
  const { scale } = transform;
  const radius = Math.max(scale * 0.5, MIN_MARKER_RADIUS * ratio);
  const centreOf = (square: number): Point => {
    const { x, y } = toScreen(transform, positionOf(maze, square));
    return { x: x + scale / 2, y: y + scale / 2 };
  };
  const outline = (square: number, half: number, corner: number): void => {
    const { x, y } = centreOf(square);
    context.beginPath();
    context.roundRect(x - half, y - half, 2 * half, 2 * half, corner);
  };
  const stroke = (colour: number, width: number): void => {
    context.strokeStyle = cssColour(colour);
    context.lineWidth = width * ratio;
    context.stroke();
  };
  const write = (text: string, square: number, colour: number, size: number): void => {
    const { x, y } = centreOf(square);
    context.fillStyle = cssColour(colour);
    context.fillText(text, x, y + size * 0.36);
  };
  context.textAlign = 'center';

  if (scale >= MIN_SQUARE_FOR_DIGITS * ratio) {
    context.font = `500 ${scale * 0.45}px ${FONT}`;
    for (let row = patch.top; row < patch.top + patch.height; row++) {
      for (let square = squareAt(maze, row, patch.left), end = square + patch.width; square < end; square++) {
        if (maze.squares[square] <= OPEN) continue;
        const state = stateOf(layers.marks?.[square] ?? 0);
        const colour = state === PATH ? 0 : state === FRONTIER ? colours.floor : colours.ink;
        write(String(maze.squares[square]), square, colour, scale * 0.45);
      }
    }
  }

  context.font = `700 ${radius * 1.3}px ${FONT}`;
  for (const name of END_NAMES) {
    const corner = name === 'start' ? radius : radius / 4;
    if (maze[name] === NOWHERE) {
      for (const square of candidates?.[name] ?? []) {
        outline(square, radius, corner);
        stroke(colours[name], 2);
      }
      continue;
    }
    outline(maze[name], radius, corner);
    stroke(colours.floor, 2);
    context.fillStyle = cssColour(colours[name]);
    context.fill();
    write(name[0].toUpperCase(), maze[name], colours.onEnds, radius * 1.3);
  }

  for (const [square, colour, width] of [
    [current, colours.current, 3],
    [pointed, colours.pointer, 2],
  ]) {
    if (square === NOWHERE) continue;
    outline(square, Math.max(scale / 2 + ratio, 5 * ratio), 3 * ratio);
    stroke(colours.floor, width + 2);
    stroke(colour, width);
  }
}
