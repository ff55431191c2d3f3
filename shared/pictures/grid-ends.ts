// Where a grid that was read from a picture opens to the outside, and its room at the centre.

import { gapsIn } from '../formats/gaps';
import { graphOf, neighboursOf } from '../maze/graph';
import { colOf, type GridMaze, NOWHERE, rowOf, squareAt, WALL } from '../maze/maze';
import { Components } from './components';
import { newRaster, type Raster, rasterOf } from './raster';
import { centreOf, extentOf } from './region';

/** Posts with no wall on them, this many together and on the edge, are the page around an outline. */
const FEWEST_BARE_POSTS = 4;
/** A notch in an outline is open to the outside, but has fewer squares than this, and this share of the maze's. */
const LARGEST_POCKET = { squares: 12, share: 1 / 20 };
/** More gaps than this are no border's, and are not worth joining up. */
const MOST_GAPS_JOINED = 64;

/** 1 on each post that no wall touches, and on the cells and the doors around it. */
function roomsOf({ rows, cols, squares }: GridMaze): Raster {
  const rooms = newRaster({ width: cols, height: rows });
  for (let row = 0; row < rows; row += 2) {
    for (let col = 0; col < cols; col += 2) {
      const post = row * cols + col;
      const doors = [
        row > 0 && post - cols,
        row < rows - 1 && post + cols,
        col > 0 && post - 1,
        col < cols - 1 && post + 1,
      ];
      if (doors.some((door) => door !== false && squares[door] === WALL)) continue;
      for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++)
        rooms.data.fill(1, y * cols + Math.max(0, col - 1), y * cols + Math.min(cols, col + 2));
    }
  }
  return rooms;
}

/** Where only the paths are drawn, the page round them is wall too. The two that stick out farthest are then the gaps. */
function gapsAmongBlocks(maze: GridMaze): number[] {
  const gaps = gapsIn(maze);
  if (gaps.length > 0) return gaps;
  const [floor] = new Components(rasterOf(maze), false).regions.toSorted((one, other) => other.area - one.area);
  if (!floor) return [];
  const { left, top, right, bottom } = floor;
  const openAlong = (first: number, step: number, length: number): number[] =>
    Array.from({ length }, (_, index) => first + index * step).filter((square) => maze.squares[square] !== WALL);
  const across = (row: number): number[] => openAlong(squareAt(maze, row, left), 1, right - left);
  const down = (col: number): number[] => openAlong(squareAt(maze, top, col), maze.cols, bottom - top);
  const tips = [across(top), down(left), across(bottom - 1), down(right - 1)].filter(({ length }) => length === 1);
  return tips.length === 2 ? tips.flat() : [];
}

/** Fills in all that lies outside a thin-walled maze, and returns its gaps and the middle of its central room. */
export function openingsOfGrid(maze: GridMaze, isThin: boolean): { gaps: number[]; room: number } {
  if (!isThin) return { gaps: gapsAmongBlocks(maze), room: NOWHERE };
  const { rows, cols, squares } = maze;
  const rooms = new Components(roomsOf(maze), false);
  const { regions } = rooms;
  const isOutside = regions.map(({ left, top, right, bottom, area }) => {
    const edges = Number(left === 0 || right === cols) + Number(top === 0 || bottom === rows);
    return edges > 0 && area > 4 * FEWEST_BARE_POSTS;
  });
  const outside = rooms.mask([0, ...isOutside.map(Number)]).data;
  rooms.forEachRun((from, to, label) => isOutside[label - 1] && squares.fill(WALL, from, to));

  const isGap = (square: number): boolean => {
    const [row, col] = [rowOf(maze, square), colOf(maze, square)];
    const isOnEdge = row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
    return squares[square] !== WALL && (isOnEdge || [-cols, -1, 1, cols].some((step) => outside[square + step]));
  };
  const parts = new Components(rasterOf(maze), false);
  const largest = parts.regions.reduce((most, { area }) => Math.max(most, area), 0);
  const open = [...squares.keys()].filter(isGap);
  const isPocket = (square: number): boolean =>
    parts.regionAt(square).area < Math.min(LARGEST_POCKET.squares, LARGEST_POCKET.share * largest);
  const pockets = new Set(open.filter(isPocket).map((square) => parts.labelAt(square)));
  const gaps = open.filter((square) => !isPocket(square));
  parts.forEachRun((from, to, label) => pockets.has(label) && squares.fill(WALL, from, to));

  // Two gaps side by side, with nothing between them, are one wide gap.
  const graph = graphOf(maze);
  const isWiderGap = (gap: number, before: number): boolean =>
    [2, 2 * cols].includes(gap - before) &&
    neighboursOf(graph, neighboursOf(graph, gap)[0]).includes(neighboursOf(graph, gap)[0] - (gap - before) / 2);
  const room = regions.find((region, index) => {
    const { x, y } = centreOf(region);
    return !isOutside[index] && Math.hypot(x - cols / 2, y - rows / 2) < extentOf(region) / 2;
  });
  return {
    gaps: gaps.filter((gap) => gaps.length > MOST_GAPS_JOINED || !gaps.some((before) => isWiderGap(gap, before))),
    room: room ? cellAt(centreOf(room).y, rows) * cols + cellAt(centreOf(room).x, cols) : NOWHERE,
  };
}

/** Along one axis. Cells are the odd squares, and a place on the far border belongs to the last of them. */
function cellAt(place: number, squares: number): number {
  return Math.min(Math.floor(place) | 1, squares - 2);
}
