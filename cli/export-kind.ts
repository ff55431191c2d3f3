import { readFileSync } from 'node:fs';
import { EXPORT_FORMATS, type ExportFormat } from '../shared/exporting/formats';
import type { Maze } from '../shared/maze/maze';
import { NOT_DAT, withoutTrailer } from '../shared/text/dat';
import { type ExportFlags, exportFormatOf } from './export-options';
import type { Target } from './replacing';

/** Text and .dat are one kind of file. */
export function exportKindOf(maze: Pick<Maze, 'shape'>, flags: ExportFlags): Omit<Target, 'path'> {
  const format = exportFormatOf(maze, flags);
  const kin: Record<string, string[]> = { txt: ['dat'], dat: ['txt'], tmj: ['json'] };
  return {
    extensions: [EXPORT_FORMATS[format].extension, ...(kin[format] ?? [])],
    holdsOurKind: (path) => holdsMaze(path, format),
  };
}

/** A string can hold little more. */
const JUDGED_BYTES = 500_000_000;
/** How our JSON, a Tiled map and a Moving AI map begin and end. */
const OTHER_FORMATS = [
  /^\{\s*"(format": "mazesolve|type":"map)",[\s\S]*\}\s*$/,
  /^type octile[\w\s]{0,40}map\s[.@\s]*$/,
];

/** Notes, tables and settings go by the extensions that mazes in text do, and notes may have a maze among them. */
function holdsMaze(path: string, format: ExportFormat): boolean {
  if (EXPORT_FORMATS[format].isDrawing || format === 'tiles') return true;
  const { text } = withoutTrailer(new TextDecoder().decode(readFileSync(path).subarray(0, JUDGED_BYTES)));
  if (format === 'numbers' && /^[\d,\r\n]+$/.test(text)) return /[01]/.test(text) && !/\d\d/.test(text);
  const isGrid = /[#SE]/.test(text) && !NOT_DAT.test(text.replaceAll(',', ''));
  return isGrid || OTHER_FORMATS.some((pattern) => pattern.test(text));
}
