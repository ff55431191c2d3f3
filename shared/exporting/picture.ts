// A maze as a PNG or an SVG picture, at a size on paper.

import type { DrawOptions } from '../drawing/draw-maze';
import { drawMaze, heaviestLineOf, roomFor } from '../drawing/draw-maze';
import type { Drawing, Item } from '../drawing/drawing';
import type { Platform } from '../drawing/platform';
import { painted } from '../drawing/platform';
import { EXPORTED } from '../drawing/theme';
import { toSvg } from '../drawing/to-svg';
import { MILLIMETRE, MILLIMETRES_AN_INCH } from '../drawing/units';
import { hasLines, isThin, outsideOf, WALL_STYLE_IDS } from '../drawing/walls';
import type { Bytes, Maze } from '../maze/maze';
import { oneOf } from '../maze/one-of';
import { formatCount } from '../maze/words';
import { embedInPng, embedInSvg } from '../pictures/files/embedded';
import { withChunk } from '../pictures/files/png-pixels';
import { scaleFor } from './block-png';
import { MAX_THIN_NODES } from './formats';

export interface PictureOptions extends Pick<DrawOptions, 'style' | 'marks' | 'path' | 'wallColour'> {
  /** In millimetres: of the whole picture or, for a cutter, of its walls. */
  width?: number;
  /** Of a PNG that is given a width. */
  dpi?: number;
  /** Of a line, in points. */
  lineWeight?: number;
  /** Colours are 0xRRGGBB. A ground of null is clear. */
  groundColour?: number | null;
  routeColour?: number;
  /** An SVG gives its walls as closed outlines, for a cutter, and has no ground unless one is given. */
  isForCutter?: boolean;
}

export const USUAL_DPI = 300;
const SCREEN_DPI = 96;
/** In points. */
const LIGHTEST_LINE = 0.1;
/** A thin wall is a quarter of a unit, and a canvas can be 16,384 pixels wide. */
const THIN_SCALE = 4;
const MAX_PIXELS_A_SIDE = 16_384;
/** A maze up to this many times as long as it is wide is fitted by its length. */
const USUAL_ASPECT = 2;
/** A longer one, such as a word, grows up to this many times as long, to keep its cells in sight. */
const MOST_STRETCH = 3;

/** Whether blocks of whole pixels show all that is asked for. Those need no canvas, and can be far larger. */
export function isPlainBlocks(
  maze: Maze,
  { style = 'blocks', width, wallColour, groundColour, routeColour }: PictureOptions,
  hasCanvas: boolean,
): boolean {
  const isOutlined = hasCanvas && maze.squares.length <= MAX_THIN_NODES && outsideOf(maze) !== null;
  return (
    !isThin(maze, style) &&
    !isOutlined &&
    [width, wallColour, groundColour, routeColour].every((each) => each === undefined)
  );
}

function checkPictureOptions({ width, dpi, lineWeight, style }: PictureOptions): void {
  if (style !== undefined) oneOf('style', WALL_STYLE_IDS, style);
  for (const [name, value, least, most] of [
    ['The width in millimetres', width, 5, 5000],
    ['The DPI', dpi, 10, 2400],
    ['The line weight in points', lineWeight, LIGHTEST_LINE, 50],
  ] as const)
    if (value !== undefined && !(value >= least && value <= most))
      throw new RangeError(`${name} must be from ${least} to ${most}.`);
}

/** `millimetres` is the size of a unit. */
function checkWeight(maze: Maze, { style = 'blocks', lineWeight }: PictureOptions, millimetres: number): void {
  const heaviest = Math.floor(100 * heaviestLineOf(maze, style) * millimetres * MILLIMETRE) / 100;
  if (!lineWeight || lineWeight <= heaviest || !hasLines(maze, style)) return;
  const lighter = heaviest < LIGHTEST_LINE ? '' : `, or ${heaviest} points at most`;
  throw new RangeError(`Lines so heavy do not fit the corridors. Choose a larger size${lighter}.`);
}

/** The size of a unit, in millimetres. `pixelsFor` gives its pixels, at 96 to the inch, where no width is asked for. */
function unitOf(maze: Maze, { width, marks = true }: PictureOptions, pixelsFor: (side: number) => number): number {
  const { left, top, right, bottom } = roomFor(maze, marks);
  if (width) return width / (right - left);
  const [shorter, longer] = [right - left, bottom - top].sort((one, other) => one - other);
  const side = Math.min(longer, Math.max(USUAL_ASPECT * shorter, longer / MOST_STRETCH));
  return (pixelsFor(side) * MILLIMETRES_AN_INCH) / SCREEN_DPI;
}

function drawingOf(
  maze: Maze,
  options: PictureOptions,
  millimetres: number,
): Required<Drawing> & { ground: number | null } {
  const { lineWeight, groundColour = EXPORTED.floor, routeColour = EXPORTED.path } = options;
  const wallWidth = lineWeight && lineWeight / (millimetres * MILLIMETRE);
  const theme = { ...EXPORTED, floor: groundColour ?? EXPORTED.floor, path: routeColour };
  return { ...drawMaze(maze, { ...options, theme, wallWidth }), ground: groundColour };
}

/** From left to right. */
function spanOf(items: Item[]): number {
  const drawn = items.filter((item) => 'lines' in item);
  let [left, right] = [Infinity, -Infinity];
  // What has another colour than the first is floor, which runs out of the openings.
  for (const item of drawn.filter(({ colour }) => colour === drawn[0].colour)) {
    const half = item.kind === 'stroke' ? item.width / 2 : 0;
    for (const line of item.lines)
      for (let at = 0; at < line.length; at += 2)
        [left, right] = [Math.min(left, line[at] - half), Math.max(right, line[at] + half)];
  }
  if (left > right) throw new RangeError('This maze has no walls to cut.');
  return right - left;
}

export async function svgOf(maze: Maze, options: PictureOptions): Promise<string> {
  checkPictureOptions(options);
  let millimetres = unitOf(maze, options, (side) => Math.max(THIN_SCALE, scaleFor(2 * side)));
  // A line's weight in the maze's units depends on the scale, and a second round settles both.
  for (let round = 0; options.isForCutter && options.width && round < 2; round++)
    millimetres = options.width / spanOf(drawingOf(maze, options, millimetres).layers.walls);
  checkWeight(maze, options, millimetres);
  const drawing = drawingOf(maze, options, millimetres);
  const { box, layers } = drawing;
  const ground = options.isForCutter ? (options.groundColour ?? null) : drawing.ground;
  if (options.isForCutter)
    Object.assign(layers, { floor: [], walls: (await import('./cut-lines')).cutLines(layers.walls, millimetres) });
  return embedInSvg(toSvg({ box, items: [], layers }, ground, millimetres, 'mm'), maze, {
    x: -box.left,
    y: -box.top,
    scale: 1,
  });
}

export async function pngOf(maze: Maze, options: PictureOptions, platform?: Platform): Promise<Bytes> {
  if (!platform) throw new TypeError('Any PNG but one of plain blocks needs a platform to draw on.');
  checkPictureOptions(options);
  // Multiples of 8 put both edges of a wall between pixels.
  const millimetres = unitOf(maze, options, (side) => Math.max(THIN_SCALE, 8 * Math.floor(scaleFor(side) / 8)));
  checkWeight(maze, options, millimetres);
  const drawing = drawingOf(maze, options, millimetres);
  const { left, top, right, bottom } = drawing.box;
  const dpi = options.width ? (options.dpi ?? USUAL_DPI) : SCREEN_DPI;
  const scale = Number(((millimetres * dpi) / MILLIMETRES_AN_INCH).toPrecision(12));
  if (Math.max(right - left, bottom - top) * scale > MAX_PIXELS_A_SIDE)
    throw new RangeError(
      `A PNG can be ${formatCount(MAX_PIXELS_A_SIDE)} pixels long. Choose ${options.width ? 'a smaller size, a lower DPI' : 'blocks'} or SVG.`,
    );
  const png = await platform.encodePng(painted(drawing, drawing.ground, scale, platform));
  return embedInPng(options.width ? withDpi(png, dpi) : png, maze, { x: -left * scale, y: -top * scale, scale });
}

/** The signature and the header come first. */
const HEAD_LENGTH = 33;
const UNIT_IS_METRE = 1;

/** Adds the chunk that says how many pixels make a metre, so that other programs print it at its size. */
function withDpi(png: Bytes, dpi: number): Bytes {
  const view = new DataView(new ArrayBuffer(9));
  for (const at of [0, 4]) view.setUint32(at, Math.round((1000 * dpi) / MILLIMETRES_AN_INCH));
  view.setUint8(8, UNIT_IS_METRE);
  return withChunk(png, HEAD_LENGTH, 'pHYs', new Uint8Array(view.buffer));
}
