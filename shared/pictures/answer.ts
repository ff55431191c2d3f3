import { closed, type Item, mapLine, mapLines, stroke } from '../drawing/drawing';
import { marker } from '../drawing/ends';
import type { Bitmap, Platform } from '../drawing/platform';
import { routeOf } from '../drawing/route';
import { EXPORTED } from '../drawing/theme';
import { toCanvas } from '../drawing/to-canvas';
import type { PageMaze } from '../formats/picture-reading';
import { type Placement, toPicture } from '../formats/placement';
import type { Line } from '../maze/geometry';
import { distanceBetween } from '../maze/geometry';
import type { Bytes, Maze } from '../maze/maze';
import { isGrid } from '../maze/maze';
import { centreLine } from './centre-line';
import { groundColourOf } from './files/ground';
import { grown } from './polygons';

/** The answer's width, as a share of a square of a grid, and of a free-form corridor. */
const LINE_WIDTH = { onGrid: 0.55, freeForm: 0.3 };
/** In widths of that line. */
const MARKER_RADIUS = 1.3;

/** A path as the line that shows it. `corridor` is a free-form picture's, in squares. */
export function lineOf(maze: Maze, path: ArrayLike<number>, corridor: number = 1): Line {
  return corridor > 1 && isGrid(maze) ? centreLine(maze, path, corridor) : routeOf(maze, path);
}

/** A line of the maze, in the pixels of the picture that it was read from. */
export function lineOnPicture(line: Line, placement: Placement): Line {
  return mapLine(line, (x, y) => toPicture(placement, x, y));
}

interface Extras {
  /** Of a page with several, each is outlined and solved. */
  mazes?: PageMaze[];
  /** The user's changes to the walls, in the maze's units. */
  mends?: Item[];
}

/** The picture as it was, with the answer drawn on it, as a PNG. */
export function answerOnPicture(
  bitmap: Bitmap,
  line: Line,
  placement: Placement,
  corridor: number,
  platform: Platform,
  { mazes = [], mends = [] }: Extras = {},
): Promise<Bytes> {
  const scale = Math.min(1, Math.sqrt((platform.mostPixels ?? Infinity) / (bitmap.width * bitmap.height)));
  const [across, down] = [bitmap.width, bitmap.height].map((length) => Math.floor(length * scale));
  const context = platform.newCanvas(across, down);
  context.fillStyle = groundColourOf(bitmap, platform);
  context.fillRect(0, 0, across, down);
  context.drawImage(bitmap, 0, 0, across, down);
  const drawn = lineOnPicture(line, placement);
  const width =
    distanceBetween(toPicture(placement, line[0], line[1]), toPicture(placement, line[0] + corridor, line[1])) *
    (corridor > 1 ? LINE_WIDTH.freeForm : LINE_WIDTH.onGrid);
  const ends = [
    marker('start', { x: drawn[0], y: drawn[1] }, MARKER_RADIUS * width, EXPORTED),
    marker('end', { x: drawn[drawn.length - 2], y: drawn[drawn.length - 1] }, MARKER_RADIUS * width, EXPORTED),
  ];
  const routes = mazes.flatMap(({ route }) => (route ? [route] : []));
  const outlines = mazes.map(({ outline }) => closed(grown(outline, 2 * width).flatMap(({ x, y }) => [x, y])));
  toCanvas(
    context,
    [
      ...mapLines(mends, (x, y) => toPicture(placement, x, y)),
      stroke(EXPORTED.path, Math.max(1, width), [drawn, ...routes]),
      stroke(EXPORTED.current, Math.max(1, width / 3), outlines),
      ...ends.flat(),
    ],
    { x: 0, y: 0, scale },
  );
  return platform.encodePng(context);
}
