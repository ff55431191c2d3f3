import { borderOf } from '../maze/border';
import { END_NAMES, type GoalRule } from '../maze/maze';
import { DAT, TERRAIN_DIGIT } from './alphabet';
import type { Role } from './reading';
import { CODES, hasSymbol, type SymbolGrid } from './symbol-grid';

const WALLS = ['#', '%', 'X', '█', '▓', '■', '⬛', '🧱'];
const FLOORS = [' ', '\u00a0', '.', '⬜'];
/** These are the floor where a maze has walls and no other floor. */
const SPARE_FLOORS = ['O', '-', '_', '·', '□', '░'];
/** The share of a border that is wall, at the least, where a maze has one. */
const WALLED = 0.75;
/** Beyond 0 and 1, a matrix has codes for the start, the end and perhaps a path. More than that, if some recur, are costs. */
const MOST_CODES = 3;
/** What the Java program leaves in a solved file. */
const DAT_MARKS = [DAT.path, DAT.exact];
/** Start and end. The later pairs are symbols with other uses, so they count only as the table says. */
const ENDS: { pair: string[]; onlyIf?(count: Counter): boolean }[] = [
  { pair: ['S', 'E'] },
  { pair: ['S', 'G'] },
  { pair: ['S', 'F'] },
  { pair: ['A', 'B'] },
  ...['🟩', '🟢', '🚩'].flatMap((start) => ['🟥', '🔴', '🏁'].map((end) => ({ pair: [start, end] }))),
  { pair: ['O', '*'], onlyIf: (count: Counter) => count('O') === 1 && count('*') === 1 },
  { pair: ['P', '.'], onlyIf: (count: Counter) => count('P') > 0 && count('.') < count(' ') },
  { pair: ['P', ''] },
];

/** Berkeley's layouts. Every dot is to be eaten, and ghosts and capsules stand on plain floor. */
const PAC_MAN: Legend = {
  roles: { '%': 'wall', P: 'start', '.': 'end', ' ': 'open', G: 'open', O: 'open' },
  goals: 'all',
};

export interface Legend {
  /** By `keyOf`. A symbol left out has no sure meaning. */
  roles: Record<string, Role>;
  goals?: GoalRule;
}

/** Whether some legend has this symbol for the start or the end. */
export function isEndMark(symbol: string): boolean {
  return ENDS.some(({ pair, onlyIf }) => pair.includes(keyOf(symbol)) && !onlyIf);
}

type Counter = (symbol: string) => number;

/** Upper and lower case mean the same. */
export function keyOf(text: string): string {
  return text.toUpperCase();
}

/** What the common legends make of a grid's symbols. */
export function knownLegend(grid: SymbolGrid): Legend {
  const count: Counter = (key) =>
    grid.symbols.reduce((sum, { text, count }) => sum + (keyOf(text) === key ? count : 0), 0);
  if (count('%') > 0 && count('P') === 1 && grid.symbols.every(({ text }) => PAC_MAN.roles[keyOf(text)]))
    return PAC_MAN;
  const roles: Record<string, Role> = {};

  // `#` is a wall wherever it stands. Among other walls the commonest is, and the rest are in doubt.
  const [commonest] = WALLS.filter(count).sort((one, other) => count(other) - count(one));
  const border = commonestOnBorder(grid);
  const inks = grid.symbols.filter(({ text }) => !FLOORS.includes(text) && !isEndMark(text));
  // A border of the only ink, around blank squares, is a wall whatever its symbol.
  const isLoneInk =
    inks.length === 1 &&
    keyOf(inks[0].text) === border.key &&
    border.share > WALLED &&
    count(' ') > 0 &&
    /^[^2-9]$/.test(border.key);
  const wall = count('#') > 0 ? '#' : border.key === '*' || isLoneInk ? border.key : commonest;
  if (wall) roles[wall] = 'wall';

  for (const floor of FLOORS) roles[floor] = 'open';
  const spareFloor = SPARE_FLOORS.find((floor) => count(floor) > 1);
  if (wall && spareFloor && !FLOORS.some(count)) roles[spareFloor] = 'open';
  // On a dark page, the white squares are the walls.
  if (wall === '⬛' && border.key === '⬜') for (const square of ['⬛', '⬜']) delete roles[square];
  if (wall === '#' || wall === undefined) {
    // With no wall and no space, it is no solved .dat file, and its stars may be what stands in the way.
    if (wall || count(' ') > 0 || count('.') === 0) for (const mark of DAT_MARKS) roles[mark] = 'open';
    // Beside a zero, digits are more likely codes than costs.
    const isMatrix = count('0') > 0;
    for (const { text } of grid.symbols) if (TERRAIN_DIGIT.test(text) && !isMatrix) roles[text] = 'terrain';
  }

  const usable = ENDS.filter(({ pair, onlyIf }) => !(wall && pair.includes(wall)) && (onlyIf?.(count) ?? true));
  const ends = usable.find(({ pair }) => pair.every(count)) ?? usable.find(({ pair }) => pair.some(count));
  if (ends) [roles[ends.pair[0]], roles[ends.pair[1]]] = ['start', 'end'];
  return { roles, goals: ends?.pair[0] === 'P' ? PAC_MAN.goals : undefined };
}

/** Fills in a likely role for each symbol that has none, for the user to confirm. */
export function guessRoles(grid: SymbolGrid, known: Record<string, Role>): Record<string, Role> {
  const roles = { ...known };
  const isTaken = (role: Role): boolean => grid.symbols.some(({ text }) => roles[keyOf(text)] === role);
  const border = commonestOnBorder(grid);
  const numbers = grid.symbols.filter(({ text }) => /^\d+$/.test(text) && Number(text) > 1 && text !== border.key);
  const areCosts = hasSymbol(grid, '0')
    ? numbers.length > MOST_CODES && numbers.some(({ count }) => count > 1)
    : hasSymbol(grid, '1') && numbers.length > END_NAMES.length;
  if (areCosts) for (const { text } of numbers) roles[text] ??= TERRAIN_DIGIT.test(text) ? 'terrain' : 'open';
  // Among costs, or beside another wall, a 1 is plain ground.
  if (hasSymbol(grid, '1') && !hasSymbol(grid, '0') && (areCosts || isTaken('terrain') || isTaken('wall')))
    roles[1] = 'open';
  const likeliest = roles[border.key] && hasSymbol(grid, DAT.path) ? DAT.path : border.key;
  if (!isTaken('wall')) roles[hasSymbol(grid, '1') ? '1' : likeliest] ??= 'wall';
  for (const { text, count } of grid.symbols) {
    const freeEnd = count === 1 ? (['start', 'end'] as const).find((role) => !isTaken(role)) : undefined;
    const looksSolid = (WALLS.includes(keyOf(text)) && roles['⬜'] !== 'wall') || /[|+\u2500-\u259f-]/.test(text);
    roles[keyOf(text)] ??= freeEnd ?? (looksSolid ? 'wall' : 'open');
  }
  return roles;
}

/** The symbol that most of the border is made of, and how much of it. */
export function commonestOnBorder(grid: SymbolGrid): { key: string; share: number } {
  const counts = new Int32Array(CODES);
  const border = borderOf(grid);
  for (const square of border) counts[grid.cells[square]]++;
  const [{ text, code }] = grid.symbols.toSorted((one, other) => counts[other.code] - counts[one.code]);
  return { key: keyOf(text), share: counts[code] / border.length };
}
