import { type DrawOptions, drawMaze } from '../drawing/draw-maze';
import { type Platform, painted } from '../drawing/platform';
import { EXPORTED } from '../drawing/theme';
import { toSvg } from '../drawing/to-svg';
import { isThin } from '../drawing/walls';
import { writeJson } from '../formats/json';
import type { Bytes, Maze } from '../maze/maze';
import { isGrid } from '../maze/maze';
import { oneOf } from '../maze/one-of';
import { embedInPng, embedInSvg } from '../pictures/files/embedded';
import { writeMaze, writeSolved } from '../text/write';
import { scaleFor, toBlockPng } from './block-png';
import { EXPORT_FORMATS, type ExportFormat, formatProblem } from './formats';
import { writeCsv, writeMovingAi, writeNumbers } from './tables';
import { writeTiled } from './tiled';

export interface ExportOptions extends Pick<DrawOptions, 'style' | 'marks'> {
  /** PNG, SVG and text show it. */
  path?: Int32Array | null;
}

/** A thin wall is a quarter of a unit, and a canvas can be 16,384 pixels wide. */
const THIN_SCALE = 4;
const MAX_PIXELS_A_SIDE = 16_384;

/** Needs a platform only for a PNG with thin walls. */
export async function exportMaze(
  maze: Maze,
  format: ExportFormat,
  options: ExportOptions = {},
  platform?: Platform,
): Promise<Bytes> {
  const { path = null, style = 'blocks', marks = true } = options;
  oneOf('The format', Object.keys(EXPORT_FORMATS), format);
  const problem = formatProblem(maze, format, style);
  if (problem) throw new RangeError(problem);
  if (format === 'json') return writeJson(maze);
  if (format === 'svg') return new TextEncoder().encode(svgOf(maze, options));
  if (!isGrid(maze) || (format === 'png' && isThin(maze, style))) return thinPng(maze, options, platform);
  if (format === 'png') return toBlockPng(maze, path, marks);
  if (format === 'txt' && path) return writeSolved(maze, path);
  return { txt: writeMaze, dat: writeMaze, csv: writeCsv, numbers: writeNumbers, map: writeMovingAi, tmj: writeTiled }[
    format
  ](maze);
}

export function svgOf(maze: Maze, options: DrawOptions = {}): string {
  const drawing = drawMaze(maze, options);
  const { left, top, right, bottom } = drawing.box;
  const scale = Math.max(THIN_SCALE, scaleFor(2 * Math.max(right - left, bottom - top)));
  return embedInSvg(toSvg(drawing, EXPORTED.floor, scale), maze, { x: -left * scale, y: -top * scale, scale });
}

async function thinPng(maze: Maze, options: ExportOptions, platform?: Platform): Promise<Bytes> {
  if (!platform) throw new TypeError('A PNG with thin walls needs a platform to draw on.');

  const drawing = drawMaze(maze, options);
  const { left, top, right, bottom } = drawing.box;
  const longest = Math.max(right - left, bottom - top);
  // Multiples of 8 put both edges of a wall between pixels.
  const scale = Math.max(THIN_SCALE, 8 * Math.floor(scaleFor(longest) / 8));
  if (longest * scale > MAX_PIXELS_A_SIDE)
    throw new RangeError('It is too long for a PNG with thin walls. Choose blocks or SVG.');
  const png = await platform.encodePng(painted(drawing, EXPORTED.floor, scale, platform));
  return embedInPng(png, maze, { x: -left * scale, y: -top * scale, scale });
}
