import type { Command } from 'commander';
import type { WallStyle } from '../../shared/drawing/walls';
import { END_PLACES } from '../../shared/generators/ends';
import { generatorProblem } from '../../shared/generators/generate';
import { GENERATOR_IDS } from '../../shared/generators/registry';
import { drawSeed } from '../../shared/maze/random';
import { SHAPE_IDS } from '../../shared/maze/shapes';
import { layOut, PER_PAGE } from '../../shared/printing/layout';
import { toPdf } from '../../shared/printing/pdf';
import { BOOK, layoutOf, orderOf, type Plan, WORKSHEET } from '../../shared/printing/plan';
import { makePuzzles } from '../../shared/puzzles/puzzles';
import { choice, numberFrom, numbers, withExample } from '../options';
import type { OutputFlags } from '../output';
import { checkOutput, progressOf, withOutputOptions, writeOutput } from '../output';

interface Flags
  extends Partial<Pick<Plan, 'title' | 'count' | 'paper' | 'generator' | 'shape' | 'ends' | 'size' | 'lineWeight'>>,
    OutputFlags {
  seed?: string;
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

export function define(command: Command): void {
  withOutputOptions(command, 'the PDF to write', true)
    .option('--worksheet', "start from the Worksheets tab's choices, not a book's")
    .option('--title <text>', `"${BOOK.title}" unless given`)
    .option('--count <number>', `how many mazes; ${BOOK.count} unless given`)
    .option('--seed <seed>', 'the first seed; with none, one is drawn and named on standard error')
    .option(
      '--levels <from-to>',
      `climb between two levels from 1 to 10; ${BOOK.fromLevel}-${BOOK.toLevel} unless given`,
      numbers(2),
    )
    .addOption(
      command.createOption('--size <height,width>', 'one size for all, in place of levels').conflicts('levels'),
    )
    .addOption(choice('--shape <shape>', 'mixed unless given', [...SHAPE_IDS, 'mixed']))
    .addOption(choice('--generator <id>', `${BOOK.generator} unless given`, GENERATOR_IDS))
    .addOption(choice('--ends <where>', 'where the start and the end go', Object.keys(END_PLACES)))
    .optionsGroup('The pages:')
    .option('--paper <size>', 'such as A4, Letter, 6x9 or 148x210mm; 8.5x11 unless given')
    .addOption(choice('--per-page <number>', 'mazes to a page', PER_PAGE.map(String)))
    .addOption(choice('--keys-per-page <number>', '0 leaves the keys out', [0, ...PER_PAGE].map(String)))
    .addOption(choice('--walls <style>', 'for square mazes', ['blocks', 'thin']))
    .option('--line-weight <points>', 'of a thin wall', numberFrom(0.25, 8, false));
  for (const [flag, [, words]] of Object.entries(SWITCHES)) command.option(`--${flag}`, words).option(`--no-${flag}`);
  withExample(command.action(run), 'mazesolve book --count 60 --paper 8.5x11 -o book.pdf');
}

function planOf(flags: Flags): Plan {
  const usual = flags.worksheet ? WORKSHEET : BOOK;
  const { generator = usual.generator, levels, size } = flags;
  const switches = Object.entries(SWITCHES).map(([flag, [key]]) => [
    key,
    flags[flag.replace(/-(.)/, (_, letter) => letter.toUpperCase()) as keyof Flags],
  ]);
  const given = {
    ...flags,
    ...Object.fromEntries(switches),
    shape: flags.shape ?? (generatorProblem(generator, 'hex', false) ? 'square' : undefined),
    style: flags.walls,
    perPage: flags.perPage && Number(flags.perPage),
    keysPerPage: flags.keysPerPage && Number(flags.keysPerPage),
    isGraded: levels ? true : size ? false : undefined,
    fromLevel: levels?.[0],
    toLevel: levels?.[1],
  };
  return {
    ...usual,
    ...Object.fromEntries(Object.entries(given).filter(([key, value]) => key in usual && value !== undefined)),
  };
}

async function run(flags: Flags): Promise<void> {
  const kind = { extensions: ['pdf'] };
  checkOutput(flags, kind);
  const plan = planOf(flags);
  const seed = flags.seed ?? String(drawSeed());
  const layout = layoutOf(plan);
  const book = layOut(makePuzzles(orderOf(plan, seed), progressOf('Making the mazes')), layout);
  await writeOutput(flags, kind, await toPdf(book, progressOf('Making the pages')));
  if (book.note) console.error(book.note);
  if (flags.seed === undefined) console.error(`Seed ${seed}`);
}
