import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Command, InvalidArgumentError } from 'commander';
import type { Sprite } from '../../shared/drawing/drawing';
import type { WallStyle } from '../../shared/drawing/walls';
import { WALL_STYLE_IDS } from '../../shared/drawing/walls';
import { parseWeight } from '../../shared/exporting/length';
import { END_PLACES } from '../../shared/generators/ends';
import { generatorProblem } from '../../shared/generators/generate';
import { GENERATOR_IDS } from '../../shared/generators/registry';
import { drawSeed } from '../../shared/maze/random';
import { SHAPE_IDS } from '../../shared/maze/shapes';
import { OUTLINE_IDS } from '../../shared/outlines/built-in-outlines';
import { nameOutline } from '../../shared/outlines/word-outline';
import { coverOf } from '../../shared/printing/front-matter';
import { layOut } from '../../shared/printing/layout';
import { PER_PAGE } from '../../shared/printing/page-plan';
import { toPdf } from '../../shared/printing/pdf';
import {
  BOOK,
  LINE_WEIGHTS,
  layoutOf,
  orderOf,
  type Plan,
  sizeBoxOf,
  sizeInPlan,
  WORKSHEET,
} from '../../shared/printing/plan';
import type { Story } from '../../shared/printing/stories';
import { OWN_PICTURE_SIDE, STORY_IDS } from '../../shared/printing/story-lines';
import type { Puzzle } from '../../shared/puzzles/puzzles';
import { MAX_PUZZLES, makePuzzles, puzzleOf, swapped, withAdded } from '../../shared/puzzles/puzzles';
import { spriteOf } from '../../shared/puzzles/silhouette';
import { openInput } from '../input';
import { choice, numberFrom, numbers, parsed, withExample } from '../options';
import type { OutputFlags } from '../output';
import { checkOutput, checkPdfName, progressOf, withOutputOptions, writeOutput } from '../output';
import { nodePlatform } from '../platform';
import { readInput } from '../read-file';
import { expanded } from '../wildcards';

interface Flags
  extends Partial<
      Pick<
        Plan,
        'title' | 'author' | 'count' | 'paper' | 'generator' | 'shape' | 'ends' | 'outline' | 'pictures' | 'lineWeight'
      >
    >,
    OutputFlags {
  seed?: string;
  size?: string;
  cells?: string;
  names?: string;
  startPicture?: string;
  endPicture?: string;
  line?: string;
  swap?: number[];
  add?: string[];
  cover?: string;
  worksheet?: boolean;
  levels?: number[];
  walls?: WallStyle;
  perPage?: string;
  keysPerPage?: string;
}

const SWITCHES = {
  'title-page': ['hasTitlePage', 'a title page'],
  binding: ['isBound', 'mirrored margins, with a gutter'],
  'page-numbers': ['hasPageNumbers', 'page numbers'],
  'name-line': ['hasNameLine', 'a line for a name'],
  captions: ['hasCaptions', "each maze's number and level"],
  seeds: ['hasSeeds', "each maze's size and seed"],
} as const;

function weightIn(text: string): number {
  const { weight } = parsed(parseWeight(text), InvalidArgumentError);
  const { lightest, heaviest } = LINE_WEIGHTS;
  if (weight < lightest || weight > heaviest) throw new InvalidArgumentError(`Give ${lightest} to ${heaviest} points.`);
  return weight;
}

export function define(command: Command): void {
  withOutputOptions(command, 'the PDF to write', true)
    .option('--worksheet', "start from a worksheet's choices, not a book's")
    .option('--title <text>', `"${BOOK.title}" unless given`)
    .option('--author <name>', 'for the title page, the copyright and the cover')
    .option('--cover <file>', 'also write a wrap-around cover, as a PDF')
    .option('--count <number>', `how many mazes; ${BOOK.count} unless given`)
    .option('--seed <seed>', 'the first seed; with none, one is drawn and named on standard error')
    .option(
      '--levels <from-to>',
      `climb between two levels from 1 to 10; ${BOOK.fromLevel}-${BOOK.toLevel} unless given`,
      numbers(2),
    )
    .addOption(
      command
        .createOption('--cells <height,width>', 'one size for all, in place of levels')
        .conflicts(['levels', 'size']),
    )
    .addOption(
      command.createOption('--size <height,width>', "the same, with a square maze's walls counted").conflicts('levels'),
    )
    .addOption(
      choice('--outline <name>', 'fill an outline; with mixed, every other maze has one', [
        ...OUTLINE_IDS,
        'mixed',
      ]).conflicts('names'),
    )
    .option('--names <file>', 'a maze that spells each name or word in this list')
    .option('--swap <numbers...>', 'put another maze in the place of each of these', (text, earlier: number[] = []) => [
      ...earlier,
      numberFrom(1, MAX_PUZZLES)(text),
    ])
    .option('--add <files...>', 'put these mazes in too')
    .addOption(choice('--shape <shape>', 'mixed unless given', [...SHAPE_IDS, 'mixed']))
    .addOption(choice('--generator <id>', `${BOOK.generator} unless given`, GENERATOR_IDS))
    .addOption(choice('--ends <where>', 'where the start and the end go', Object.keys(END_PLACES)))
    .optionsGroup('The pages:')
    .option('--paper <size>', 'such as A4, Letter, 6x9 or 148x210mm; 8.5x11 unless given')
    .addOption(choice('--per-page <number>', 'mazes to a page', PER_PAGE.map(String)))
    .addOption(choice('--keys-per-page <number>', '0 leaves the keys out', [0, ...PER_PAGE].map(String)))
    .addOption(choice('--walls <look>', 'thin unless given', WALL_STYLE_IDS))
    .addOption(
      choice('--pictures <pair>', 'at the ends, in place of S and E', [...STORY_IDS, 'mixed']).conflicts(
        'startPicture',
      ),
    )
    .option('--start-picture <file>', 'your own picture for the start')
    .option('--end-picture <file>', 'and for the end')
    .option('--line <text>', 'the words above your own pictures')
    .option('--line-weight <points>', 'of a thin wall, or with a unit; it is printed at 0.75 points or more', weightIn);
  for (const [flag, [, words]] of Object.entries(SWITCHES)) command.option(`--${flag}`, words).option(`--no-${flag}`);
  withExample(command.action(run), 'mazesolve book --count 60 --paper 8.5x11 -o book.pdf');
}

async function planOf(flags: Flags): Promise<Plan> {
  const usual = flags.worksheet ? WORKSHEET : BOOK;
  const { generator = usual.generator, levels, size, cells, names } = flags;
  const shape = flags.shape ?? (generatorProblem(generator, 'hex', false) ? 'square' : usual.shape);
  const switches = Object.entries(SWITCHES).map(([flag, [key]]) => [
    key,
    flags[flag.replace(/-(.)/, (_, letter) => letter.toUpperCase()) as keyof Flags],
  ]);
  const given = {
    ...flags,
    ...Object.fromEntries(switches),
    shape,
    ...(size !== undefined && sizeInPlan(size, shape)),
    ...(cells !== undefined && { [sizeBoxOf({ shape })]: cells }),
    ...(names !== undefined && { outline: 'words', words: legacyHookDecode(await readInput(names)) }),
    ...((flags.startPicture ?? flags.endPicture) !== undefined && { pictures: 'own' }),
    style: flags.walls,
    perPage: flags.perPage && Number(flags.perPage),
    keysPerPage: flags.keysPerPage && Number(flags.keysPerPage),
    isGraded: levels ? true : (size ?? cells) ? false : undefined,
    fromLevel: levels?.[0],
    toLevel: levels?.[1],
  };
  return {
    ...usual,
    ...Object.fromEntries(Object.entries(given).filter(([key, value]) => key in usual && value !== undefined)),
  };
}

async function ownStoryOf({ startPicture, endPicture, line = '' }: Flags): Promise<Story | null> {
  if (startPicture === undefined || endPicture === undefined) return null;
  const pictureIn = async (file: string): Promise<Sprite> =>
    spriteOf(await readInput(file), OWN_PICTURE_SIDE, nodePlatform);
  return { start: await pictureIn(startPicture), end: await pictureIn(endPicture), line };
}

async function puzzlesOf(plan: Plan, seed: string, { swap = [], add = [] }: Flags): Promise<Puzzle[]> {
  const order = orderOf(plan, seed);
  const added: Puzzle[] = [];
  for (const file of await expanded(add)) {
    const { maze, reading } = await openInput(file, { wantsBackdrop: true }, true);
    added.push(puzzleOf(maze, reading.picture, reading.saved?.mended));
  }
  let puzzles = makePuzzles(order, nameOutline, progressOf('Making the mazes'));
  for (const [turn, number] of swap.entries()) {
    const index = puzzles.indexOf(withAdded(puzzles, added, order)[number - 1]);
    if (index < 0) throw new RangeError(`The book has no maze ${number} of its own to swap.`);
    puzzles = swapped(order, puzzles, index, turn, nameOutline);
  }
  return withAdded(puzzles, added, order);
}

async function run(flags: Flags): Promise<void> {
  const kind = { extensions: ['pdf'] };
  const cover = { ...flags, output: flags.cover };
  if (flags.cover !== undefined && resolve(flags.cover) === resolve(flags.output ?? ''))
    throw new Error('The cover needs a file of its own.');
  for (const file of [flags, cover]) {
    checkOutput(file, kind);
    checkPdfName(file);
  }
  const plan = await planOf(flags);
  const seed = flags.seed ?? String(drawSeed());
  const layout = layoutOf(plan, await ownStoryOf(flags));
  const puzzles = await puzzlesOf(plan, seed, flags);
  const book = layOut(puzzles, layout);
  await writeOutput(flags, kind, await toPdf(book, nodePlatform, progressOf('Making the pages')));
  if (flags.cover !== undefined)
    await writeOutput(cover, kind, await toPdf(coverOf(puzzles, layout, book.pages.length), nodePlatform));
  if (book.note) console.error(book.note);
  if (flags.seed === undefined) console.error(`Seed ${seed}`);
}
