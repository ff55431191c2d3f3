import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { explained, fileState, readPiece } from '../electron/files/disk';
import type { Bitmap } from '../shared/drawing/platform';
import { sizeOfSvg } from '../shared/drawing/svg-size';
import { nearestOpen } from '../shared/editing/nearest-open';
import { fileSizeProblem, HEAD_BYTES } from '../shared/formats/file-size';
import { fromPicture, multiply, type Placement, scaling } from '../shared/formats/placement';
import type { Choices, Opened, Role, Unopened } from '../shared/formats/reading';
import { geometryOf, type Point, positionOf, positionProblem } from '../shared/maze/geometry';
import { endsOf, isMarked, setEnds } from '../shared/maze/goals';
import type { GoalRule } from '../shared/maze/maze';
import { type Bytes, END_NAMES, GOAL_RULES, missingEnds, missingEndsProblem, NOWHERE } from '../shared/maze/maze';
import { formatPosition, messageOf } from '../shared/maze/words';
import { openMaze, readMaze } from '../shared/open';
import { isPdf, pictureTypeOf } from '../shared/pictures/files/picture-type';

import { choice, numberFrom, numbers, parsed } from './options';
import { pdfPageOf } from './pdf';
import { nodePlatform } from './platform';
import { protectInput } from './replacing';

export const STANDARD_INPUT = '-';

const MOST_PAGES = 100_000;

export interface ReadFlags {
  start?: number[];
  end?: number[];
  startPixel?: number[];
  endPixel?: number[];
  means?: string[];
  lines?: number[];
  emptyLines?: Choices['emptyLines'];
  notation?: string;
  goals?: GoalRule;
  verbatim?: boolean;
  guess?: boolean;
  readAs?: 'grid' | 'free-form' | 'pixels';
  threshold?: number;
  invert?: boolean;
  frame?: number[];
  at?: number[];
  page?: number;
  /** No option sets it. The picture is kept, straightened, to print the maze as it looked. */
  wantsBackdrop?: boolean;
}

export interface Input extends Opened {
  name: string;
  bytes: Bytes;
  /** The picture that it was read from, if it was. */
  bitmap(): Promise<Bitmap>;
  /** From the maze to the picture's own pixels. */
  onPicture?: Placement;
}

export function withReadingOptions(command: Command): Command {
  return command
    .optionsGroup('Reading:')
    .option('--start <row,col>', 'put the start here, counting from 0', numbers(2))
    .option('--end <row,col>', 'put the end here', numbers(2))
    .addOption(choice('--goals <rule>', 'with several ends, whether to reach any or to visit all', GOAL_RULES))
    .option('--start-pixel <x,y>', 'put the start in the corridor nearest this pixel of a picture', numbers(2))
    .option('--end-pixel <x,y>', 'the same for the end', numbers(2))
    .option(
      '--means <symbol=role>',
      'a symbol, or its code such as U+0023, means wall, open, terrain, start or end; may be repeated',
      (pair, all: string[] = []) => [...all, pair],
    )
    .option('--lines <first-last>', 'read only these lines', numbers(2))
    .addOption(choice('--empty-lines <meaning>', 'what an empty line in the grid is', ['corridor', 'skip']))
    .option('--notation <name>', 'where a text could be in several notations, the one that it is in')
    .option('--verbatim', 'take every character as a square')
    .option('--guess', 'where a file has two meanings, take the likelier')
    .addOption(choice('--read-as <kind>', 'how to read a picture', ['grid', 'free-form', 'pixels']))
    .option('--threshold <percent>', 'how dark a wall of a picture must be, against a usual one', numberFrom(10, 90))
    .option('--invert', 'a picture has light walls on dark')
    .option('--page <number>', 'the page of a PDF, counting from 1', numberFrom(1, MOST_PAGES))
    .option('--at <x,y>', 'of several mazes in a picture, the one at this pixel', numbers(2))
    .option('--frame <x,y,…>', "the four corners of a picture's maze, clockwise from the top left", numbers(8));
}

export async function readInput(path: string): Promise<Bytes> {
  if (path === STANDARD_INPUT) {
    if (process.stdin.isTTY) throw new Error('Name a file, or pipe one in.');
    protectInput(process.stdin.fd);
    return new Uint8Array(await buffer(process.stdin));
  }
  // A pipe has no size.
  const { size = 0 } = (await fileState(path).catch(() => null)) ?? {};
  const problem = size > HEAD_BYTES && fileSizeProblem(size, await readPiece(path, 0, HEAD_BYTES));
  if (problem) throw new Error(`${path}: ${problem}`);
  const bytes = await explained(path, () =>
    readFile(path).catch((error) =>
      Promise.reject(error.code === 'ENOENT' ? new Error(`There is no file ${path}.`) : error),
    ),
  );
  protectInput(path);
  return bytes;
}

const CODE_POINT = /U\+([\dA-F]{4,5})/gi;

/** A word that sh, cmd and PowerShell all pass on unchanged. They agree on double quotes, but for a few signs. */
function meaningAsWord(text: string, role: Role): string {
  const codeOf = (sign: string): string => `U+${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  const word = `${text.replace(/["$`\\!%\p{Cc}]/gu, codeOf)}=${role}`;
  return /^[\w+=]+$/.test(word) ? word : `"${word}"`;
}

function choicesOf(
  { means = [], lines, emptyLines, notation, verbatim, readAs, threshold, invert, frame, ...flags }: ReadFlags,
  toPixels: number,
): Choices {
  const roles = means.map((pair) => {
    const [, symbol, role] = /^(.+)=(wall|open|terrain|start|end)$/.exec(pair) ?? [];
    if (!role) throw new Error(`--means takes a symbol and its role, such as 1=wall, not “${pair}”.`);
    return [symbol.replace(CODE_POINT, (_, digits) => String.fromCodePoint(Number.parseInt(digits, 16))), role as Role];
  });
  const corners = frame && [0, 2, 4, 6].map((at) => ({ x: frame[at] * toPixels, y: frame[at + 1] * toPixels }));
  const pixelOf = (pair?: number[]): Point | undefined => pair && { x: pair[0] * toPixels, y: pair[1] * toPixels };
  const ends = { start: pixelOf(flags.startPixel), end: pixelOf(flags.endPixel) };
  return {
    roles: Object.fromEntries(roles),
    ...(lines && { lines: { from: lines[0] - 1, to: lines[1] } }),
    ...(emptyLines && { emptyLines }),
    notation,
    ...(verbatim && { verbatim }),
    picture: { kind: readAs, threshold, isInverted: invert, corners, at: pixelOf(flags.at), ends },
  };
}

/** What the window would ask, as the options that answer it. */
function adviceOn(settledBy: Unopened['settledBy'], { reading }: Opened): string {
  if (settledBy === 'emptyLines') return '--empty-lines corridor, --empty-lines skip, or --lines FIRST-LAST';
  if (settledBy === 'notation')
    return (
      reading.text?.notations
        .slice(0, 2)
        .map(([id]) => `--notation ${id}`)
        .join(' or ') ?? ''
    );
  if (settledBy === 'lines') return '--lines FIRST-LAST';
  return reading.symbols.map(({ text, role }) => `--means ${meaningAsWord(text, role)}`).join(' ');
}

/** Null for any file but a PDF. */
async function pageOf(bytes: Bytes, name: string, { page }: ReadFlags): Promise<Bitmap | null> {
  if (!isPdf(bytes)) {
    if (page !== undefined) throw new Error(`${name} is no PDF, so it has no pages to choose from.`);
    return null;
  }
  const { context, pageCount } = await pdfPageOf(bytes, page ?? 1).catch((error) =>
    Promise.reject(new Error(`${name}: ${messageOf(error)}`)),
  );
  if (page === undefined && pageCount > 1)
    console.error(`mazesolve: ${name}: This is page 1 of ${pageCount}. --page chooses another.`);
  return context.canvas;
}

export async function openInput(path: string, flags: ReadFlags, needsEnds: boolean): Promise<Input> {
  const name = path === STANDARD_INPUT ? 'standard input' : path;
  const bytes = await readInput(path);
  const page = await pageOf(bytes, name, flags);
  // A drawing is read at a size of our own choosing.
  const enlargement = pictureTypeOf(bytes)?.type === 'svg' ? sizeOfSvg(bytes).enlargement : 1;
  const choices = choicesOf(flags, enlargement);
  const { wantsBackdrop = false } = flags;
  const result = page
    ? (await import('../shared/pictures/open-picture')).openBitmap(
        page,
        choices.picture ?? {},
        nodePlatform,
        wantsBackdrop,
      )
    : await openMaze(bytes, nodePlatform, choices, wantsBackdrop);
  const opened = 'maze' in result ? result : flags.guess ? result.guess : undefined;
  if (!opened) {
    const { problem, guess, settledBy, isPicture } = result as Unopened;
    const advice = isPicture
      ? ' --frame, --threshold, --invert or --read-as may help.'
      : guess
        ? ` Answer with ${adviceOn(settledBy, guess)}, or take --guess.`
        : '';
    throw new Error(`${name}: ${problem}${advice}`);
  }
  const { placement, picture, onWater } = opened.reading;
  const [row, col] = flags.start ?? [];
  const water = onWater && flags.start && parsed<Opened>(readMaze(bytes, onWater)).maze;
  if (water && !positionProblem(water, 'start', { row, col })) opened.maze = water;
  const onPicture = placement && {
    ...placement,
    matrix: multiply(scaling(picture ? 1 / enlargement : 1), placement.matrix),
  };
  const bitmap = async (): Promise<Bitmap> => page ?? nodePlatform.decode(opened.reading.saved?.picture ?? bytes);
  const input = { ...opened, name, bytes, bitmap, onPicture };
  const others = picture?.mazes.map(
    ({ at }) => `--at ${Math.round(at.x / enlargement)},${Math.round(at.y / enlargement)}`,
  );
  if (others?.length) console.error(`mazesolve: ${name}: Choose a maze with ${others.join(' or ')}.`);
  placeEnds(input, flags);
  for (const end of missingEnds(input.maze)) {
    const places = opened.reading.candidates[end]
      .slice(0, 2)
      .map((node) => formatPosition(positionOf(input.maze, node)));
    if (places.length === 0) continue;
    const problem = `${name}: The ${end} is marked more than once, as at ${places.join(' and ')}. Give --${end} ROW,COL.`;
    if (needsEnds) throw new Error(problem);
    console.error(`mazesolve: ${problem}`);
  }
  const missing = missingEnds(input.maze).map((end) => (onPicture ? `--${end}-pixel X,Y` : `--${end} ROW,COL`));
  if (needsEnds && missing.length > 0)
    throw new Error(`${name}: ${missingEndsProblem(input.maze)} Give ${missing.join(' and ')}.`);
  return input;
}

function placeEnds({ maze, name, onPicture, reading }: Input, flags: ReadFlags): void {
  const given = END_NAMES.filter((end) => flags[end] ?? flags[`${end}Pixel`]);
  if (given.includes('start')) maze.start = NOWHERE;
  setEnds(maze, given.includes('end') ? [] : endsOf(maze), flags.goals ?? maze.goals);
  if (given.length === 2 && reading.picture)
    reading.picture.endDoubts = reading.picture.endDoubts.filter(({ isOfEnds }) => !isOfEnds);
  for (const end of given) {
    const [one, other] = flags[end] ?? flags[`${end}Pixel`] ?? [];
    if (!flags[end] && !onPicture) throw new Error(`${name} is no picture. Give --${end} ROW,COL.`);
    const position = { row: one, col: other };
    const problem = flags[end] && positionProblem(maze, end, position);
    if (problem) throw new Error(`${name}: ${problem}`);
    const node =
      !flags[end] && onPicture
        ? nearestOpen(maze, fromPicture(onPicture, { x: one, y: other }))
        : geometryOf(maze).nodeOf(position);
    if (node === NOWHERE || isMarked(maze, node))
      throw new Error(`${name}: The ${end}, ${formatPosition(position)}, is the other end.`);
    maze[end] = node;
  }
}
