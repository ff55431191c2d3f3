import type { Line } from '../maze/geometry';
import { colOf, type GridMaze, MAX_COST, rowOf, solidMaze, WALL } from '../maze/maze';
import { solve } from '../solvers/solve';
import { distancesTo, FIFTHS } from './distances';
import { dilation } from './morphology';
import { complement } from './pixelwise';
import { lesser, newRaster, rasterOf } from './raster';

/** The power by which ground grows dearer toward a wall. With less, the line cuts corners. */
const STEEPNESS = 1.6;
/** In corridor widths: the standard deviation of the Gaussian blur that takes the stair steps out of the line. */
const BLUR = 0.45;

const middles = new WeakMap<ArrayLike<number>, Int32Array>();

/**
 * In a maze whose corridors are many squares wide, the squares down their middle that go the way a path goes. Both
 * the answer and its doubts ask for them, so they are kept with the path.
 */
export function centreSquaresOf(maze: GridMaze, path: ArrayLike<number>, corridor: number): Int32Array {
  const middle = middles.get(path) ?? cheapestNear(maze, path, corridor);
  middles.set(path, middle);
  return middle;
}

function cheapestNear(maze: GridMaze, path: ArrayLike<number>, corridor: number): Int32Array {
  const floor = rasterOf(maze);
  const trail = newRaster(floor);
  for (const square of Int32Array.from(path)) trail.data[square] = 1;
  // The corridors that the path uses become a maze of their own, whose ground is dearer the nearer a wall it is.
  const band = { ...solidMaze(maze), start: path[0], end: path[path.length - 1] };
  const costs = Uint8Array.from({ length: Math.ceil(corridor * FIFTHS) }, (_, clearance) =>
    clearance === 0 ? WALL : Math.min(MAX_COST, Math.ceil((corridor / 2 / (clearance / FIFTHS)) ** STEEPNESS)),
  );
  layGround(band.squares, dilation(trail, corridor).data, distancesTo(complement(floor)), costs);
  return solve('dijkstra', band).path ?? Int32Array.from(path);
}

function layGround(ground: Uint8Array, isNear: Uint8Array, clearance: Uint16Array, costs: Uint8Array): void {
  for (let at = 0; at < ground.length; at++) ground[at] = isNear[at] * costs[lesser(clearance[at], costs.length - 1)];
}

/** That middle as a smooth line, which never leaves the open squares. */
export function centreLine(maze: GridMaze, path: ArrayLike<number>, corridor: number): Line {
  const line: Line = [];
  for (const square of centreSquaresOf(maze, path, corridor))
    line.push(colOf(maze, square) + 0.5, rowOf(maze, square) + 0.5);
  // Each round adds a half to the blur's variance.
  for (let round = 0; round < 2 * (BLUR * corridor) ** 2; round++) smooth(line, maze);
  return line;
}

function smooth(line: Line, { cols, squares }: GridMaze): void {
  for (let at = 2; at < line.length - 2; at += 2) {
    const x = (line[at - 2] + 2 * line[at] + line[at + 2]) / 4;
    const y = (line[at - 1] + 2 * line[at + 1] + line[at + 3]) / 4;
    if (squares[Math.floor(y) * cols + Math.floor(x)] === WALL) continue;
    line[at] = x;
    line[at + 1] = y;
  }
}
