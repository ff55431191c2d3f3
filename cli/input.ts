import type { Bitmap } from '../shared/drawing/platform';
import { sizeOfSvg } from '../shared/drawing/svg-size';
import { nearestOpen } from '../shared/editing/nearest-open';
import { fromPicture, multiply, type Placement, scaling } from '../shared/formats/placement';
import type { Opened, Unopened } from '../shared/formats/reading';
import { geometryOf, positionOf, positionProblem } from '../shared/maze/geometry';
import { endsOf, isMarked, setEnds } from '../shared/maze/goals';
import { type Bytes, END_NAMES, missingEnds, missingEndsProblem, NOWHERE } from '../shared/maze/maze';
import { formatPosition, messageOf } from '../shared/maze/words';
import { openMaze, readMaze } from '../shared/open';
import { isPdf, pictureTypeOf } from '../shared/pictures/files/picture-type';

import { parsed } from './options';
import { pdfPageOf } from './pdf';
import { nodePlatform } from './platform';
import { readInput, STANDARD_INPUT } from './read-file';
import { adviceOn, choicesOf, type ReadFlags } from './reading-options';

export interface Input extends Opened {
  name: string;
  bytes: Bytes;
  /** The picture that it was read from, if it was. */
  bitmap(): Promise<Bitmap>;
  /** From the maze to the picture's own pixels. */
  onPicture?: Placement;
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
