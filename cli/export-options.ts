import type { Command } from 'commander';
import type { WallStyle } from '../shared/drawing/walls';
import { EXPORT_FORMATS, type ExportFormat } from '../shared/export/formats';
import { extensionOf } from '../shared/host/file-names';
import type { Bytes, Maze } from '../shared/maze/maze';
import { choice } from './options';
import { formatOf } from './output';
import { nodePlatform } from './platform';

export interface ExportFlags {
  output?: string;
  format?: ExportFormat;
  walls: WallStyle;
  marks: boolean;
}

export function withExportOptions(command: Command): Command {
  return command
    .optionsGroup('Writing:')
    .option('-o, --output <file>', 'write here, in the format of its extension')
    .addOption(choice('--format <extension>', 'write this format, whatever the extension', Object.keys(EXPORT_FORMATS)))
    .addOption(choice('--walls <style>', 'how a PNG or an SVG draws a square maze', ['blocks', 'thin'], 'blocks'))
    .option('--no-marks', 'draw the walls alone, with no start and no end');
}

export function exportFormatOf(maze: Maze, { output, format }: ExportFlags): ExportFormat {
  return formatOf(EXPORT_FORMATS, output, format, extensionOf(maze));
}

export async function exported(maze: Maze, path: Int32Array | null, flags: ExportFlags): Promise<Bytes> {
  const { exportMaze } = await import('../shared/export/export-maze');
  const format = exportFormatOf(maze, flags);
  if (path && !['png', 'svg', 'txt', 'dat'].includes(format))
    throw new Error(`A .${format} file cannot show a path. Choose .txt, .png or .svg.`);
  // Solved text is a .dat file too.
  return exportMaze(
    maze,
    path && format === 'dat' ? 'txt' : format,
    { path, style: flags.walls, marks: flags.marks },
    nodePlatform,
  );
}
