import { MAX_GOALS, setEnds } from '../maze/goals';
import { colOf, END_NAMES, type GridMaze, NOWHERE, OPEN, rowOf, WALL } from '../maze/maze';
import { plural } from '../maze/words';
import { DAT, DAT_ROLES, TERRAIN_DIGIT } from './alphabet';
import { placeEndsInGaps } from './gaps';
import { guessRoles, keyOf, knownLegend } from './legends';
import {
  type Choices,
  NotAMaze,
  type Opened,
  Prose,
  type Question,
  type Reading,
  type SymbolReading,
  type Unopened,
} from './reading';
import { CODES, hasSymbol, type Parsed, PLAIN_TEXT, type SymbolGrid } from './symbol-grid';

const MAX_CANDIDATES = 64;
/** With this many letters and marks that mean nothing in a maze, a text is no maze. */
const PROSE_SIGNS = 7;
const OVER_NINE = /^[1-9]\d+$/;
const INVISIBLE: Record<string, string> = { ' ': 'space', '\t': 'tab', '\u00a0': 'no-break space' };

/** Gives each symbol its role, and turns the grid's cells into the maze's squares in place. */
export function interpret(parsed: Parsed, choices: Choices): Opened | Unopened {
  const { grid } = parsed;
  const { roles: known, goals } = parsed.roles ? { roles: parsed.roles, goals: undefined } : knownLegend(grid);
  const unknown = grid.symbols.filter(({ text }) => !known[keyOf(text)] && !choices.roles?.[text]);
  const roles = unknown.length > 0 ? guessRoles(grid, known) : known;
  const symbols = grid.symbols.map(({ text, count, name }): SymbolReading => {
    const role = choices.roles?.[text] ?? roles[keyOf(text)] ?? 'open';
    return { text, count, role, name: name ?? nameOf(text) };
  });

  // Between several mazes stand titles, whose letters mean nothing until one maze is chosen.
  const hasSeveral = parsed.question !== undefined && (parsed.text?.blocks.length ?? 0) > 1;
  const isAnswered = parsed.question?.settledBy === 'roles' && Object.keys(choices.roles ?? {}).length > 0;
  const question: Question | undefined =
    unknown.length > 0 && !hasSeveral && parsed.question?.settledBy !== 'notation'
      ? { problem: unknownSymbolProblem(parsed, unknown), settledBy: 'roles' }
      : isAnswered
        ? undefined
        : parsed.question;
  const star = grid.symbols.findIndex(({ text }) => text === DAT.path);
  const starred = choices.findsPath && star >= 0 ? squaresWith(grid, star, Number.POSITIVE_INFINITY) : undefined;
  const opened = toMaze({ ...parsed, goals: parsed.goals && (goals ?? parsed.goals) }, symbols);
  if (starred) opened.reading.starred = starred;
  return question ? { ...question, guess: opened } : opened;
}

function nameOf(text: string): string {
  if (Object.hasOwn(INVISIBLE, text)) return INVISIBLE[text];
  return /^[\p{C}\p{Z}]$/u.test(text) ? `U+${text.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}` : text;
}

function unknownSymbolProblem({ grid, locate }: Parsed, unknown: SymbolGrid['symbols']): string {
  // With no 0 the numbers are likely to be costs, and no answer makes a cost of one over 9.
  const { text, code } = unknown.find((each) => OVER_NINE.test(each.text) && !hasSymbol(grid, '0')) ?? unknown[0];
  const square = grid.cells.indexOf(code);
  const place = locate(rowOf(grid, square), colOf(grid, square), text);
  const signs = unknown.filter((symbol) => /^[\p{L}\p{P}=<>]+$/u.test(symbol.text)).length;
  if (signs >= PROSE_SIGNS || grid.rows === 1) throw new Prose(`${place} has “${nameOf(text)}”.`);
  if (text === '1' && !hasSymbol(grid, '0')) return `${place}: 1 could be a wall, or a square that costs 1.`;
  if (/^[01]$/.test(text)) return `${place}: in a matrix of numbers, either 0 or 1 could be the wall.`;
  if (OVER_NINE.test(text))
    return `${place}: “${text}” has no sure meaning in this maze, and a cost can be 9 at the most.`;
  return `${place}: “${nameOf(text)}” has no sure meaning in this maze.`;
}

function toMaze(parsed: Parsed, symbols: SymbolReading[]): Opened {
  const { grid, format, notes, text, verbatim, placement, onWater, goals } = parsed;
  const maze: GridMaze = {
    shape: 'square',
    rows: grid.rows,
    cols: grid.cols,
    squares: grid.cells,
    start: NOWHERE,
    end: NOWHERE,
  };
  const candidates: Reading['candidates'] = { start: [], end: [] };
  const remarks = [...notes];
  for (const name of END_NAMES) {
    const marked = symbols.flatMap((symbol, index) =>
      symbol.role === name ? squaresWith(grid, index, MAX_GOALS) : [],
    );
    const count = symbols.reduce((sum, symbol) => sum + (symbol.role === name ? symbol.count : 0), 0);
    if (count === 1) {
      maze[name] = marked[0];
    } else if (count > 1 && count <= MAX_GOALS && name === 'end' && goals) {
      setEnds(maze, marked, goals);
      remarks.push(`${goals === 'all' ? 'visit all' : 'reach any'} of ${count} goals`);
    } else if (count > 1) {
      candidates[name] = marked.slice(0, MAX_CANDIDATES);
      remarks.push(`the ${name} is marked ${plural(count, 'time')}`);
    }
  }

  const values = new Uint8Array(CODES);
  for (const [index, symbol] of symbols.entries()) values[grid.symbols[index].code] = valueOfSymbol(symbol);
  translate(maze.squares, values);
  const isUndecided = candidates.start.length + candidates.end.length > 0;
  const placed = verbatim || isUndecided ? 0 : placeEndsInGaps(maze);
  if (placed > 0)
    remarks.push(placed === 2 ? 'ends in the two gaps of the border' : 'one end in the gap of the border');

  // Dots with no space among them are another legend's floor, not the marks of a solved .dat file.
  const hasDotFloor = hasSymbol(grid, '.') && !hasSymbol(grid, ' ');
  const isDat =
    format === PLAIN_TEXT && !hasDotFloor && symbols.every((symbol) => DAT_ROLES[symbol.text] === symbol.role);
  const legend = text && !isDat && !parsed.isTranscribed ? [describeLegend(symbols)] : [];
  const summary = [`read as ${isDat ? '.dat' : format}`, ...legend, ...remarks].join('; ');
  // The marks of a search are read as open squares, and would not be written again.
  const hasMarks = [DAT.path, DAT.visited].some((mark) => hasSymbol(grid, mark));
  const isNative = isDat && notes.length === 0 && !isUndecided && !hasMarks;
  return { maze, reading: { summary, isNative, symbols, candidates, text, placement, onWater } };
}

function squaresWith({ cells, symbols }: SymbolGrid, index: number, most: number): number[] {
  const squares: number[] = [];
  while (squares.length < Math.min(symbols[index].count, most)) {
    squares.push(cells.indexOf(symbols[index].code, (squares.at(-1) ?? NOWHERE) + 1));
  }
  return squares;
}

function valueOfSymbol({ role, text }: SymbolReading): number {
  if (role === 'wall') return WALL;
  if (role !== 'terrain' || text === '1') return OPEN;
  if (!TERRAIN_DIGIT.test(text))
    throw new NotAMaze(`“${nameOf(text)}” cannot be terrain, whose costs are the digits 2 to 9.`);
  return Number(text);
}

function translate(cells: Uint8Array, values: Uint8Array): void {
  const fours = new Int32Array(cells.buffer, 0, cells.length >> 2);
  for (let square = 4 * fours.length; square < cells.length; square++) cells[square] = values[cells[square]];
  for (let index = 0; index < fours.length; index++) {
    const four = fours[index];
    fours[index] =
      values[four & 255] |
      (values[(four >> 8) & 255] << 8) |
      (values[(four >> 16) & 255] << 16) |
      (values[four >>> 24] << 24);
  }
}

function describeLegend(symbols: SymbolReading[]): string {
  return (
    (['wall', 'start', 'end'] as const)
      .map((role) => [role, ...symbols.filter((symbol) => symbol.role === role).map(({ name }) => name)])
      .filter((words) => words.length > 1)
      .map((words) => words.join(' '))
      .join(', ') || 'no walls'
  );
}
