import type { Command } from 'commander';
import type { Choices, Opened, Role, Unopened } from '../shared/formats/reading';
import type { Point } from '../shared/maze/geometry';
import type { GoalRule } from '../shared/maze/maze';
import { GOAL_RULES } from '../shared/maze/maze';
import { choice, numberFrom, numbers } from './options';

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

const CODE_POINT = /U\+([\dA-F]{4,5})/gi;

/** A word that sh, cmd and PowerShell all pass on unchanged. They agree on double quotes, but for a few signs. */
function meaningAsWord(text: string, role: Role): string {
  const codeOf = (sign: string): string => `U+${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  const word = `${text.replace(/["$`\\!%\p{Cc}]/gu, codeOf)}=${role}`;
  return /^[\w+=]+$/.test(word) ? word : `"${word}"`;
}

export function choicesOf(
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
export function adviceOn(settledBy: Unopened['settledBy'], { reading }: Opened): string {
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
