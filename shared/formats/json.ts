import * as v from 'valibot';
import { firstOf, NO_SIDES, withoutFirst } from '../maze/directions';
import { geometryOf, solidShape } from '../maze/geometry';
import { goalRuleOf, MAX_GOALS, setEnds } from '../maze/goals';
import type { EndName } from '../maze/maze';
import { type Bytes, GOAL_RULES, isGrid, type Maze, NOWHERE, OPEN, type ShapedMaze, WALL } from '../maze/maze';
import { givenSizeProblem, SHAPE_IDS } from '../maze/shapes';
import { sideIndex, tilingOf } from '../maze/tilings/tiling';
import { messageOf, plural } from '../maze/words';
import { DAT } from './alphabet';
import { NotAMaze, type Opened, plainReading } from './reading';

const FORMAT = 'mazesolve';
/** Version 2 adds several ends. A maze with one is still written as version 1, which older releases open. */
const VERSION = 2;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const place = v.tuple([whole, whole]);
const end = v.nullable(place);
const Stored = v.object({
  version: v.picklist([1, VERSION]),
  shape: v.picklist(SHAPE_IDS),
  rows: v.pipe(whole, v.minValue(1)),
  cols: v.pipe(whole, v.minValue(1)),
  start: end,
  end,
  otherEnds: v.optional(v.pipe(v.array(place), v.maxLength(MAX_GOALS - 1)), []),
  goals: v.optional(v.picklist(GOAL_RULES), 'any'),
  cells: v.array(v.string()),
  passages: v.optional(v.array(v.string()), []),
});

/** A cell's open sides are a number from 0 to 63, written as one of these. */
const SIDE_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export function writeJson(maze: Maze): Bytes {
  const { shape, rows, cols, squares } = maze;
  const geometry = geometryOf(maze);
  const firstOfRow = (row: number): number => (row === rows ? geometry.count : geometry.nodeOf({ row, col: 0 }));
  const lines = (characterOf: (cell: number) => string): string[] =>
    Array.from({ length: rows }, (_, row) => {
      const codes = new Uint8Array(firstOfRow(row + 1) - firstOfRow(row));
      const first = firstOfRow(row);
      return new TextDecoder().decode(codes.map((_, col) => characterOf(first + col).charCodeAt(0)));
    });
  const placeOf = (node: number): number[] | null =>
    node === NOWHERE ? null : Object.values(geometry.positionOf(node));
  const goals = goalRuleOf(maze);
  const ends = {
    start: placeOf(maze.start),
    end: placeOf(maze.end),
    ...(goals && { otherEnds: maze.otherEnds?.map(placeOf), goals }),
  };
  const cells = lines((cell) => DAT.squares[squares[cell]]);
  const passages = isGrid(maze) ? undefined : lines((cell) => SIDE_DIGITS[openingsOf(maze, cell)]);
  const stored = { format: FORMAT, version: goals ? VERSION : 1, shape, rows, cols, ...ends, cells, passages };
  return new TextEncoder().encode(`${JSON.stringify(stored, null, 2)}\n`);
}

function openingsOf(maze: ShapedMaze, cell: number): number {
  const tiling = tilingOf(maze);
  let openings = 0;
  for (let side = 0; side < tiling.sides; side++) openings |= maze.squares[sideIndex(tiling, cell, side)] << side;
  return openings;
}

export function isOurJson(text: string): boolean {
  return text.slice(0, 200).includes('{') && new RegExp(`"format"\\s*:\\s*"${FORMAT}"|"passages"\\s*:`).test(text);
}

function damaged(cause: string): never {
  throw new NotAMaze(`This maze file is damaged. ${cause}`);
}

function parse(text: string): v.InferOutput<typeof Stored> {
  let value: { version?: unknown };
  try {
    // Pasted from a page, it may come with a comment or a fence around it.
    value = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1 || undefined));
  } catch (error) {
    damaged(`${messageOf(error)}.`);
  }
  if (Number(value.version) > VERSION)
    throw new NotAMaze(
      `It is version ${value.version} of the format, from a later MazeSolve. This one reads up to version ${VERSION}.`,
    );
  const result = v.safeParse(Stored, value, { abortEarly: true });
  return result.success ? result.output : damaged(`Its “${v.getDotPath(result.issues[0])}” is missing or wrong.`);
}

export function readJson(text: string): Opened {
  const stored = parse(text);
  const { rows } = stored;
  const problem = givenSizeProblem(stored);
  if (problem) throw new NotAMaze(problem);
  const maze = solidShape(stored);
  const geometry = geometryOf(maze);

  function readLines(name: 'cells' | 'passages', alphabet: string, each: (cell: number, value: number) => void): void {
    if (stored[name].length !== rows) damaged(`“${name}” has ${plural(stored[name].length, 'row')}, not ${rows}.`);
    for (const [row, line] of stored[name].entries()) {
      const first = geometry.nodeOf({ row, col: 0 });
      const length = (row + 1 < rows ? geometry.nodeOf({ row: row + 1, col: 0 }) : geometry.count) - first;
      if (line.length !== length) damaged(`Row ${row} of “${name}” has ${line.length} characters, not ${length}.`);
      for (let col = 0; col < length; col++) {
        const value = alphabet.indexOf(line[col]);
        if (value < 0) damaged(`Row ${row} of “${name}” has “${line[col]}”.`);
        each(first + col, value);
      }
    }
  }

  readLines('cells', DAT.squares, (cell, value) => {
    maze.squares[cell] = value;
  });
  if (!isGrid(maze)) {
    const tiling = tilingOf(maze);
    readLines('passages', SIDE_DIGITS.slice(0, 1 << tiling.sides), (cell, openings) => {
      for (let side = 0; side < tiling.sides; side++)
        maze.squares[sideIndex(tiling, cell, side)] = (openings >> side) & 1;
    });
    checkPassages(maze);
  }
  function nodeOf(name: EndName, [row, col]: number[]): number {
    const node = geometry.nodeOf({ row, col });
    return maze.squares[node] === OPEN ? node : damaged(`Its ${name} is not on a plain open cell.`);
  }
  if (stored.start) maze.start = nodeOf('start', stored.start);
  const ends = (stored.end ? [stored.end, ...stored.otherEnds] : stored.otherEnds).map((each) => nodeOf('end', each));
  setEnds(maze, [...new Set(ends)], stored.goals);
  if (ends.includes(maze.start)) damaged('Its start and its end are the same cell.');
  return { maze, reading: { ...plainReading('read as a MazeSolve file'), isNative: !isGrid(maze) } };
}

function checkPassages(maze: ShapedMaze): void {
  const tiling = tilingOf(maze);
  for (let cell = 0; cell < tiling.count; cell++) {
    for (let open = openingsOf(maze, cell); open !== NO_SIDES; open = withoutFirst(open)) {
      const side = firstOf(open);
      const beyond = tiling.across(cell, side);
      if (beyond === NOWHERE || maze.squares[beyond] === WALL) continue;
      if (maze.squares[sideIndex(tiling, beyond, tiling.back(cell, side))] === WALL)
        damaged(`A passage in row ${tiling.positionOf(cell).row} is open from one side only.`);
    }
  }
}
