import { cssColour } from '../../shared/export/inks';
import { MIN_SQUARE_FOR_GRID, type Transform } from './camera';
import { type Colours, FONT } from './palette';
import type { Patch } from './texels';

/** In CSS pixels. */
const NUMBER_SIZE = 11;
const LINE_OPACITY = 0.25;

/** Where squares are large enough to count, rules them off and numbers the rows and columns in sight. */
export function drawGrid(
  context: CanvasRenderingContext2D,
  { x, y, scale }: Transform,
  { left, top, width, height }: Patch,
  colours: Colours,
  ratio: number,
): void {
  if (scale < MIN_SQUARE_FOR_GRID * ratio) return;
  const xOf = (col: number): number => Math.round(x + col * scale);
  const yOf = (row: number): number => Math.round(y + row * scale);
  const line = Math.floor(Math.max(1, ratio));
  context.fillStyle = cssColour(colours.wall);
  context.globalAlpha = LINE_OPACITY;
  for (let col = left; col <= left + width; col++) context.fillRect(xOf(col), yOf(top), line, height * scale);
  for (let row = top; row <= top + height; row++) context.fillRect(xOf(left), yOf(row), width * scale, line);
  context.globalAlpha = 1;

  const size = NUMBER_SIZE * ratio;
  context.font = `500 ${size}px ${FONT}`;
  context.fillStyle = cssColour(colours.ink);
  context.strokeStyle = cssColour(colours.floor);
  context.lineWidth = 3 * ratio;
  context.lineJoin = 'round';
  // Once the maze's edge is out of sight, the numbers stay at the view's edge, over the squares.
  const write = (number: number, across: number, down: number): void => {
    context.strokeText(String(number), across, down);
    context.fillText(String(number), across, down);
  };
  // Longer numbers would run into each other.
  const every = Math.ceil((context.measureText(String(left + width)).width + 2) / scale);
  context.textAlign = 'center';
  for (let col = left; col < left + width; col++) {
    if (col % every === 0) write(col, xOf(col + 0.5), Math.max(size, y - size / 3));
  }
  context.textAlign = 'right';
  const room = context.measureText(String(top + height)).width + ratio;
  for (let row = top; row < top + height; row++) write(row, Math.max(room, x - size / 3), yOf(row + 0.5) + size * 0.36);
}
