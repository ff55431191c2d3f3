import type { WallStyle } from '../drawing/walls';
import { isThin } from '../drawing/walls';
import { geometryOf } from '../maze/geometry';
import type { Maze } from '../maze/maze';
import { hasTerrain, isGrid } from '../maze/maze';
import { formatCount } from '../maze/words';

/** By extension, but for `numbers` and `tiles`. */
export const EXPORT_FORMATS = {
  png: 'PNG picture',
  svg: 'SVG drawing',
  txt: 'Text',
  dat: '.dat file',
  csv: 'CSV table',
  numbers: 'CSV of 0 and 1',
  json: 'JSON',
  tmj: 'Tiled JSON',
  tiles: 'Tiles for Tiled JSON',
  map: 'Moving AI map',
};
export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** Tiled's JSON cannot hold a picture, so every map names this one beside it. */
export const TILES_FILE = 'maze-tiles.png';

const MAX_SVG_NODES = 5_000_000;
export const MAX_THIN_NODES = 4_000_000;
const MAX_TILES = 16_000_000;

export function extensionFor(format: ExportFormat): string {
  return format === 'numbers' ? 'csv' : format === 'tiles' ? 'png' : format;
}

export function suitsShape(maze: Maze, format: ExportFormat): boolean {
  return isGrid(maze) || ['png', 'svg', 'json'].includes(format);
}

/** Why a maze cannot be exported so, or null if it can. */
export function formatProblem(maze: Maze, format: ExportFormat, style: WallStyle): string | null {
  const { count } = geometryOf(maze);
  const over = (limit: number, what: string): string | null =>
    count > limit ? `It has ${formatCount(count)} squares. ${what} can have ${limit / 1e6} million.` : null;
  if (!suitsShape(maze, format)) return 'That format holds only squares. Choose JSON, PNG or SVG.';
  if (format === 'tmj') return over(MAX_TILES, 'A Tiled map');
  if (format === 'svg') return over(MAX_SVG_NODES, 'An SVG drawing');
  if (format === 'png' && isThin(maze, style)) return over(MAX_THIN_NODES, 'A PNG with thin walls');
  return format === 'map' && hasTerrain(maze) ? 'A Moving AI map cannot hold terrain.' : null;
}
