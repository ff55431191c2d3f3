// JSON with an object for each cell, which names its walls.

import { NotAMaze } from '../formats/reading';
import { only } from '../maze/directions';
import type { Position } from '../maze/maze';
import { colOf, contains, END_NAMES, rowOf, squareAt } from '../maze/maze';
import { plural } from '../maze/words';
import { CLOCKWISE_BITS, wallProposals } from './cell-walls';
import type { Reader } from './proposal';
import { samplesOf, textOfLines } from './rows';

type Json = Record<string, unknown>;

/** Up, right, down and left, as programs name them. */
const SIDE_NAMES = [
  ['top', 'right', 'bottom', 'left'],
  ['up', 'right', 'down', 'left'],
  ['north', 'east', 'south', 'west'],
  ['n', 'e', 's', 'w'],
  ['0', '1', '2', '3'],
];
const END_KEYS = { start: /^(is_?)?(start|entry|entrance)$/i, end: /^(is_?)?(end|exit|goal|finish)$/i };
const DEEPEST = 3;

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;

/** Null unless the value is a cell. */
function bitsOf(cell: unknown): number | null {
  if (!isObject(cell) || Array.isArray(cell)) return null;
  const walls = new Map(
    Object.entries(isObject(cell.walls) ? cell.walls : cell).map(([name, value]) => [name.toLowerCase(), value]),
  );
  const names = SIDE_NAMES.find((each) => each.every((name) => ['boolean', 'number'].includes(typeof walls.get(name))));
  return names ? names.reduce((bits, name, side) => bits | (walls.get(name) ? only(side) : 0), 0) : null;
}

function positionIn(value: unknown): Position | null {
  if (!isObject(value)) return null;
  const [row, col] = [value.row ?? value.y, value.col ?? value.column ?? value.x];
  return typeof row === 'number' && typeof col === 'number' ? { row, col } : null;
}

/** The list of cells, or of lists of cells, and the object that holds it. */
function findCells(value: unknown, holder: Json, depth: number): { list: unknown[]; holder: Json } | undefined {
  if (Array.isArray(value)) return bitsOf(value[0]?.[0] ?? value[0]) === null ? undefined : { list: value, holder };
  if (!isObject(value) || depth > DEEPEST) return undefined;
  return Object.values(value)
    .map((inner) => findCells(inner, value, depth + 1))
    .find(Boolean);
}

/** One list is cut into rows by where its cells say they are, or by the width that is given beside it, or as a square. */
function linesOfCells(list: unknown[], holder: Json): unknown[][] {
  if (Array.isArray(list[0])) return list as unknown[][];
  const places = list.map(positionIn);
  const isPlaced = places.every(Boolean);
  const stated = Number(holder.cols ?? holder.columns ?? holder.width ?? Math.sqrt(list.length));
  const width = isPlaced ? new Set(places.map((place) => place?.col)).size : stated;
  const rank = (index: number): number =>
    isPlaced ? (places[index]?.row ?? 0) * list.length + (places[index]?.col ?? 0) : index;
  const sorted = [...list.keys()].sort((one, other) => rank(one) - rank(other)).map((index) => list[index]);
  if (!Number.isInteger(width) || width < 1)
    throw new NotAMaze(`It lists ${plural(list.length, 'cell')}, but no “width” says how many make a row.`);
  return Array.from({ length: Math.ceil(list.length / width) }, (_, row) =>
    sorted.slice(row * width, (row + 1) * width),
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export const readWallObjects: Reader = ({ lines }) => {
  if (!samplesOf(lines, 40).some((line) => line.includes('":'))) return [];
  const { list, holder } = findCells(parsed(textOfLines(lines)), {}, 0) ?? {};
  if (!list || !holder) return [];
  const grid = linesOfCells(list, holder);
  const isCell = (cell: unknown): boolean => bitsOf(cell) !== null;
  const ragged = grid.findIndex(
    (line) => !Array.isArray(line) || line.length !== grid[0].length || !line.every(isCell),
  );
  if (ragged >= 0)
    throw new NotAMaze(`Row ${ragged} of its cells is not ${grid[0].length} cells with four sides each.`);

  // Programs keep cells by row and then column, or the other way about. The walls agree in only one of the two.
  const byColumn = grid[0].map((_, col) => grid.map((line) => line[col]));
  return [grid, byColumn].flatMap((rows) => {
    const size = { rows: rows.length, cols: rows[0].length };
    const cells = rows.flat() as Json[];
    const [[start], ends] = END_NAMES.map((name) => {
      const entryIn = (object: Json): unknown => Object.entries(object).find(([key]) => END_KEYS[name].test(key))?.[1];
      const position = positionIn(entryIn(holder));
      if (position && contains(size, position)) return [squareAt(size, position.row, position.col)];
      return [...cells.keys()].filter((cell) => entryIn(cells[cell]) === true);
    });
    const locate = (cell: number): string => `The cell in row ${rowOf(size, cell)}, column ${colOf(size, cell)}`;
    return wallProposals(
      { ...size, bits: Uint8Array.from(cells, (cell) => bitsOf(cell) ?? 0), start, ends, locate },
      [CLOCKWISE_BITS],
      {
        id: rows === grid ? 'wall-objects' : 'wall-objects-by-column',
        format: `JSON with each cell's walls${rows === grid ? '' : ', column by column'}`,
        lines: { from: lines.lineOf(0), to: lines.lineOf(lines.count - 1) + 1 },
        setAside: 0,
      },
    );
  });
};
