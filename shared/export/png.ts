import { encode } from 'fast-png';
import { type Bytes, OPEN, squareAt, WALL } from '../maze/maze';
import { MAX_SQUARES } from '../maze/size';
import { formatSize } from '../maze/words';
import {
  type Drawing,
  drawGround,
  drawPath,
  endsOf,
  type Fill,
  forEachSlant,
  THIN_PATH_INSET,
  THIN_WALL,
  THIN_WALL_INSET,
} from './drawing';
import { channelsOf, INKS, pathInkOver } from './inks';

const WISHED_SIDE = 2000;
const MAX_SCALE = 32;
/** Thin walls are measured in eighths of a square. */
const THIN_SCALE = 8;

export function toPng(drawing: Drawing): Bytes {
  const { maze, style } = drawing;
  const unit = style === 'thin' ? THIN_SCALE : 1;
  const wished = Math.min(MAX_SCALE, WISHED_SIDE / Math.max(maze.rows, maze.cols));
  const scale = Math.max(1, Math.floor(wished / unit)) * unit;
  const [width, height] = [maze.cols * scale, maze.rows * scale];
  if (width * height > MAX_SQUARES) {
    throw new RangeError(
      `${formatSize(maze)} is too large for thin walls, whose limit is 4 million squares. Try blocks.`,
    );
  }

  const data = new Uint8Array(width * height).fill(OPEN);
  const fill: Fill = (ink, x, y, across, down) => {
    for (let line = y * scale; line < (y + down) * scale; line++) {
      const first = line * width + x * scale;
      for (let pixel = first; pixel < first + across * scale; pixel++) data[pixel] = ink;
    }
  };
  drawGround(drawing, fill);
  forEachSlant(drawing, (x, y, across) => {
    for (let step = 0; step < THIN_SCALE; step++) {
      const along = step / THIN_SCALE;
      fill(WALL, x + THIN_WALL_INSET + across * along, y + THIN_WALL_INSET + along, THIN_WALL, THIN_WALL);
    }
  });
  if (style === 'thin') drawPath(drawing, THIN_PATH_INSET, fill);
  for (const number of (style === 'blocks' && drawing.path) || []) {
    const [row, col] = [Math.floor(number / maze.cols), number % maze.cols];
    fill(pathInkOver(maze.squares[squareAt(maze, row, col)]), col, row, 1, 1);
  }
  for (const { ink, x, y } of endsOf(maze)) fill(ink, x, y, 1, 1);
  return new Uint8Array(encode({ width, height, data, channels: 1, palette: INKS.map(channelsOf) }));
}
