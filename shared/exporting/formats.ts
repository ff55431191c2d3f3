import type { WallStyle } from '../drawing/walls';
import { isThin } from '../drawing/walls';
import { geometryOf } from '../maze/geometry';
import type { Maze } from '../maze/maze';
import { hasTerrain, isGrid } from '../maze/maze';
import { formatCount } from '../maze/words';

interface FormatFacts {
  name: string;
  extension: string;
  /** It is a drawing of the maze, and so has a look, a size and colours. */
  isDrawing?: boolean;
  showsPath?: boolean;
  /** Any other holds only squares. */
  takesAnyShape?: boolean;
}

const DRAWING = { isDrawing: true, showsPath: true, takesAnyShape: true };
const FORMATS = {
  png: { name: 'PNG picture', extension: 'png', ...DRAWING },
  svg: { name: 'SVG drawing', extension: 'svg', ...DRAWING },
  txt: { name: 'Text', extension: 'txt', showsPath: true },
  dat: { name: '.dat file', extension: 'dat' },
  csv: { name: 'CSV table', extension: 'csv' },
  numbers: { name: 'CSV of 0 and 1', extension: 'csv' },
  json: { name: 'JSON', extension: 'json', takesAnyShape: true },
  tmj: { name: 'Tiled JSON', extension: 'tmj' },
  tiles: { name: 'Tiles for Tiled JSON', extension: 'png' },
  map: { name: 'Moving AI map', extension: 'map' },
};
export type ExportFormat = keyof typeof FORMATS;
export const EXPORT_FORMATS: Record<ExportFormat, FormatFacts> = FORMATS;
export const EXPORT_FORMAT_IDS = Object.keys(FORMATS) as ExportFormat[];

/** Tiled's JSON cannot hold a picture, so every map names this one beside it. */
export const TILES_FILE = 'maze-tiles.png';

const MAX_SVG_NODES = 5_000_000;
export const MAX_THIN_NODES = 4_000_000;
const MAX_TILES = 16_000_000;

export function suitsShape(maze: Maze, format: ExportFormat): boolean {
  return isGrid(maze) || Boolean(EXPORT_FORMATS[format].takesAnyShape);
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
