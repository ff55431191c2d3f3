import type { Platform } from '../drawing/platform';
import { writeJson } from '../formats/json';
import type { Bytes, Maze } from '../maze/maze';
import { isGrid } from '../maze/maze';
import { oneOf } from '../maze/one-of';
import { writeMaze, writeSolved } from '../text/write';
import { toBlockPng } from './block-png';
import { EXPORT_FORMAT_IDS, type ExportFormat, formatProblem } from './formats';
import type { PictureOptions } from './picture';
import { isPlainBlocks, pngOf, svgOf } from './picture';
import { writeCsv, writeMovingAi, writeNumbers } from './tables';
import { writeTiled, writeTiles } from './tiled';

export interface ExportOptions extends PictureOptions {
  /** PNG, SVG and text show it. */
  path?: Int32Array | null;
}

/** Needs a platform only for a PNG that is not of plain blocks. */
export async function exportMaze(
  maze: Maze,
  format: ExportFormat,
  options: ExportOptions = {},
  platform?: Platform,
): Promise<Bytes> {
  const { path = null, style = 'blocks', marks = true } = options;
  oneOf('The format', EXPORT_FORMAT_IDS, format);
  const problem = formatProblem(maze, format, style);
  if (problem) throw new RangeError(problem);
  if (format === 'json') return writeJson(maze);
  if (format === 'svg') return new TextEncoder().encode(await svgOf(maze, options));
  // An outline with no platform is drawn as it can be, in a solid rectangle.
  if (!isGrid(maze) || (format === 'png' && !isPlainBlocks(maze, options, Boolean(platform))))
    return pngOf(maze, options, platform);
  if (format === 'png') return toBlockPng(maze, path, marks);
  if (format === 'txt' && path) return writeSolved(maze, path);
  return {
    txt: writeMaze,
    dat: writeMaze,
    csv: writeCsv,
    numbers: writeNumbers,
    map: writeMovingAi,
    tmj: writeTiled,
    tiles: writeTiles,
  }[format](maze);
}
