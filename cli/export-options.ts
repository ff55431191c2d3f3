import type { Command } from 'commander';
import type { WallStyle } from '../shared/drawing/walls';
import { EXPORT_FORMATS, type ExportFormat, extensionFor } from '../shared/exporting/formats';
import { extensionOf } from '../shared/host/file-names';
import type { Bytes, Maze } from '../shared/maze/maze';
import { END_NAMES, OPEN } from '../shared/maze/maze';
import { choice } from './options';
import type { OutputFlags } from './output';
import { formatOf, withOutputOptions } from './output';
import { nodePlatform } from './platform';

export interface ExportFlags extends OutputFlags {
  format?: ExportFormat;
  walls: WallStyle;
  marks: boolean;
}

export function withExportOptions(command: Command): Command {
  return withOutputOptions(command.optionsGroup('Writing:'), 'write here, in the format of its extension')
    .addOption(choice('--format <extension>', 'write this format, whatever the extension', Object.keys(EXPORT_FORMATS)))
    .addOption(choice('--walls <style>', 'how a PNG or an SVG draws a square maze', ['blocks', 'thin'], 'blocks'))
    .option('--no-marks', 'draw the walls alone, with no start and no end');
}

export function exportFormatOf(maze: Pick<Maze, 'shape'>, { output, format }: ExportFlags): ExportFormat {
  return formatOf(EXPORT_FORMATS, output, format, extensionOf(maze));
}

/** Text and .dat are one kind of file. */
export function exportKindOf(maze: Pick<Maze, 'shape'>, flags: ExportFlags): { extensions: string[] } {
  const format = exportFormatOf(maze, flags);
  return {
    extensions:
      format === 'txt' || format === 'dat'
        ? [format, 'txt', 'dat']
        : format === 'tmj'
          ? [format, 'json']
          : [extensionFor(format)],
  };
}

/** `--start` and `--end` can put an end on terrain. No format has a way to say so. */
export function withEndsOnPlainGround(maze: Maze): Maze {
  const raised = END_NAMES.filter((name) => maze.squares[maze[name]] > OPEN);
  if (raised.length === 0) return maze;
  const squares = new Uint8Array(maze.squares);
  for (const name of raised) {
    console.error(`mazesolve: The ${name}'s mark hides that its square costs ${squares[maze[name]]}.`);
    squares[maze[name]] = OPEN;
  }
  return { ...maze, squares };
}

export async function exported(maze: Maze, path: Int32Array | null, flags: ExportFlags): Promise<Bytes> {
  const { exportMaze } = await import('../shared/exporting/export-maze');
  const format = exportFormatOf(maze, flags);
  if (path && !['png', 'svg', 'txt', 'dat'].includes(format))
    throw new Error(`A .${format} file cannot show a path. Choose .txt, .png or .svg.`);
  // Solved text is a .dat file too.
  return exportMaze(
    withEndsOnPlainGround(maze),
    path && format === 'dat' ? 'txt' : format,
    { path, style: flags.walls, marks: flags.marks },
    nodePlatform,
  );
}
