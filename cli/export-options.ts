import { type Command, InvalidArgumentError } from 'commander';
import type { WallStyle } from '../shared/drawing/walls';
import { hasLines, WALL_STYLE_IDS } from '../shared/drawing/walls';
import { EXPORT_FORMAT_IDS, EXPORT_FORMATS, type ExportFormat } from '../shared/exporting/formats';
import { parseLength, parseWeight } from '../shared/exporting/length';
import { extensionOf } from '../shared/host/file-names';
import type { Bytes, Maze } from '../shared/maze/maze';
import { END_NAMES, OPEN } from '../shared/maze/maze';
import { choice, numberFrom, parsed } from './options';
import type { OutputFlags } from './output';
import { formatOf, withOutputOptions } from './output';
import { nodePlatform } from './platform';

export interface ExportFlags extends OutputFlags {
  format?: ExportFormat;
  walls: WallStyle;
  marks: boolean;
  width?: number;
  dpi?: number;
  lineWeight?: number;
  wallColour?: number;
  groundColour?: number;
  routeColour?: number;
  transparent?: boolean;
  cutter?: boolean;
}

const lengthIn = (text: string): number => parsed(parseLength(text), InvalidArgumentError).length;
const weightIn = (text: string): number => parsed(parseWeight(text), InvalidArgumentError).weight;

function colourIn(text: string): number {
  if (!/^#?[\da-f]{6}$/i.test(text)) throw new InvalidArgumentError('Give six hexadecimal digits, such as 1a2b3c.');
  return Number.parseInt(text.replace('#', ''), 16);
}

export function withExportOptions(command: Command): Command {
  return withOutputOptions(command.optionsGroup('Writing:'), 'write here, in the format of its extension')
    .addOption(choice('--format <extension>', 'write this format, whatever the extension', EXPORT_FORMAT_IDS))
    .addOption(choice('--walls <look>', 'how a PNG or an SVG draws the maze', WALL_STYLE_IDS, 'blocks'))
    .option('--width <length>', 'of a PNG or an SVG, such as 120mm or 5in', lengthIn)
    .option('--dpi <number>', 'of a PNG with a width; 300 unless given', numberFrom(10, 2400))
    .option('--line-weight <points>', 'of a thin wall; or with a unit, such as 3mm', weightIn)
    .option('--wall-colour <hex>', 'such as 1a2b3c', colourIn)
    .option('--ground-colour <hex>', 'white unless given', colourIn)
    .option('--route-colour <hex>', 'orange unless given', colourIn)
    .addOption(command.createOption('--transparent', 'leave the ground clear').conflicts('groundColour'))
    .option('--cutter', "give an SVG's walls as closed outlines, --width across")
    .option('--no-marks', 'draw the walls alone, with no start and no end');
}

export function exportFormatOf(maze: Pick<Maze, 'shape'>, { output, format }: ExportFlags): ExportFormat {
  return formatOf(EXPORT_FORMATS, output, format, extensionOf(maze));
}

/** The first option that was given and that only a picture can follow. */
export function pictureOptionIn(flags: ExportFlags): string | undefined {
  const given = {
    '--walls': flags.walls !== 'blocks',
    '--width': flags.width,
    '--dpi': flags.dpi,
    '--line-weight': flags.lineWeight,
    '--wall-colour': flags.wallColour !== undefined,
    '--ground-colour': flags.groundColour !== undefined,
    '--route-colour': flags.routeColour !== undefined,
    '--transparent': flags.transparent,
    '--cutter': flags.cutter,
    '--no-marks': !flags.marks,
  };
  return Object.entries(given).find(([, isGiven]) => isGiven)?.[0];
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
  // Solved text is a .dat file too.
  const written = path && format === 'dat' ? 'txt' : format;
  const { isDrawing, showsPath } = EXPORT_FORMATS[written];
  if (path && !showsPath) throw new Error(`A .${format} file cannot show a path. Choose .txt, .png or .svg.`);
  if (flags.cutter && format !== 'svg') throw new Error('--cutter is for an .svg file.');
  const idle = !isDrawing && pictureOptionIn(flags);
  if (idle) throw new Error(`${idle} is for a .png or an .svg file.`);
  if (flags.lineWeight && !hasLines(maze, flags.walls))
    throw new Error('--line-weight needs --walls thin or --walls paths.');
  if (flags.dpi && !flags.width) throw new Error('--dpi needs --width, such as --width 120mm.');
  return exportMaze(
    withEndsOnPlainGround(maze),
    written,
    {
      ...flags,
      path,
      style: flags.walls,
      groundColour: flags.transparent ? null : flags.groundColour,
      isForCutter: flags.cutter,
    },
    nodePlatform,
  );
}
