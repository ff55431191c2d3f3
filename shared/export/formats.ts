import type { Maze } from '../maze/maze';

/** By extension. */
export const EXPORT_FORMATS = {
  png: 'PNG picture',
  svg: 'SVG drawing',
  txt: 'Text',
  dat: '.dat file',
  csv: 'CSV table',
  json: 'JSON',
  map: 'Moving AI map',
};
export type ExportFormat = keyof typeof EXPORT_FORMATS;

export function formatProblem({ shape }: Maze, format: ExportFormat): string | null {
  const suits = shape === 'square' || ['png', 'svg', 'json'].includes(format);
  return suits ? null : 'That format holds only squares. Choose JSON, PNG or SVG.';
}
