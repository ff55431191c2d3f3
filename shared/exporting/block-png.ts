import { encode } from 'fast-png';
import { channelsOf } from '../drawing/theme';
import { DAT } from '../formats/alphabet';
import { INK_SYMBOLS, INKS, pathInkOver } from '../formats/inks';
import { goalRuleOf, markersOf } from '../maze/goals';
import type { Bytes, GridMaze } from '../maze/maze';
import { embedInPng } from '../pictures/files/embedded';

const USUAL_SIDE = 2000;
const MAX_SCALE = 32;

/** The pixels a unit that give a picture of a handy size. */
export function scaleFor(longestSide: number): number {
  return Math.max(1, Math.floor(Math.min(MAX_SCALE, USUAL_SIDE / longestSide)));
}

/** One flat colour a square, at any size, which reads back exactly. */
export function toBlockPng(maze: GridMaze, path: Int32Array | null = null, hasMarks: boolean = true): Bytes {
  const { rows, cols } = maze;
  const inks = new Uint8Array(maze.squares);
  for (const square of path ?? []) inks[square] = pathInkOver(maze.squares[square]);
  for (const [name, square] of hasMarks ? markersOf(maze) : []) inks[square] = INK_SYMBOLS.indexOf(DAT[name]);

  const scale = scaleFor(Math.max(rows, cols));
  const [width, height] = [cols * scale, rows * scale];
  const data = scale === 1 ? inks : new Uint8Array(width * height);
  for (let row = 0; scale > 1 && row < rows; row++) {
    const first = row * scale * width;
    for (let x = 0; x < width; x++) data[first + x] = inks[row * cols + ((x / scale) | 0)];
    for (let line = 1; line < scale; line++) data.copyWithin(first + line * width, first, first + width);
  }
  const png = new Uint8Array(encode({ width, height, data, channels: 1, palette: INKS.map(channelsOf) }));
  // No colour says that every goal is to be visited.
  return hasMarks && goalRuleOf(maze) === 'all' ? embedInPng(png, maze, { x: 0, y: 0, scale }) : png;
}
