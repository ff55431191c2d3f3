// Ends that are chosen among the cells before any is carved, so that a generator can work toward them.

import { geometryOf, type Point } from '../maze/geometry';
import { END_NAMES, isGrid, type Maze, NOWHERE, OPEN, squareAt } from '../maze/maze';
import type { Board } from '../recording/board';
import type { Cells } from './cells';
import { type EndPlaces, openBorder, WIDE } from './ends';

export interface PlannedEnd {
  cell: number;
  /** Which way it opens to the outside, if it does. */
  outward: Point | null;
}

/** How many units further in an end may lie, for each unit that it comes nearer to its place along the side. */
const PULL = 0.35;
/** Only a maze this many times as wide as high may have its ends at the sides, where their signs would narrow it on a page. */
const LANDSCAPE = 1.2;
/** Varied ends keep to the outer parts of their sides, so that they lie far apart. */
const OUTER_PART = 0.45;

export function planEnds(maze: Maze, cells: Cells, places: EndPlaces, isWord: boolean): PlannedEnd[] {
  const { width, height } = geometryOf(maze);
  const { random } = cells;
  function highest(scoreOf: (centre: Point) => number, except: number = NOWHERE): number {
    let [best, most] = [NOWHERE, -Infinity];
    for (let cell = 0; cell < cells.count; cell++) {
      // Rounded, so that the last digit of a sine decides nothing.
      const score = cells.has(cell) && cell !== except ? Math.round(1000 * scoreOf(cells.centreOf(cell))) : -Infinity;
      if (score > most) [best, most] = [cell, score];
    }
    return best;
  }
  /** On the side that faces `outward`, so far along it. */
  const onSide = (outward: Point, share: number, except?: number): number =>
    highest(
      ({ x, y }) => x * outward.x + y * outward.y - PULL * Math.abs(outward.x ? y - share * height : x - share * width),
      except,
    );

  const isVaried = places === 'varied';
  const isAcross = isWord || width > WIDE * height || (isVaried && width > LANDSCAPE * height && random.toss());
  const [first, second] = isVaried ? [OUTER_PART * random.fraction(), 1 - OUTER_PART * random.fraction()] : [0, 1];
  const shares = isVaried && random.toss() ? [second, first] : [first, second];
  const onward = isAcross ? { x: 1, y: 0 } : { x: 0, y: 1 };
  const back = { x: -onward.x, y: -onward.y };
  const start = onSide(back, shares[0]);
  const end =
    places === 'centre'
      ? highest(({ x, y }) => -((x - width / 2) ** 2 + (y - height / 2) ** 2), start)
      : onSide(onward, shares[1], start);
  const opensBoth = isVaried || places === 'border';
  return [
    { cell: start, outward: opensBoth || places === 'centre' ? back : null },
    { cell: end, outward: opensBoth ? onward : null },
  ];
}

export function markEnds(maze: Maze, board: Board, cells: Cells, planned: PlannedEnd[]): void {
  for (const [index, { cell, outward }] of planned.entries()) {
    const name = END_NAMES[index];
    if (!isGrid(maze)) {
      maze[name] = outward ? openBorder(maze, board, cell, outward) : cell;
      continue;
    }
    // On an even side, the last line of cells has moved out by a square.
    const placeIn = (centre: number, side: number): number =>
      Math.floor(centre) + Number(Math.floor(centre) === side - 3);
    const { x, y } = cells.centreOf(cell);
    maze[name] =
      squareAt(maze, placeIn(y, maze.rows) + (outward?.y ?? 0), placeIn(x, maze.cols) + (outward?.x ?? 0)) | 0;
    board.set(maze[name], OPEN);
  }
}
