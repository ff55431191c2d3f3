import type { Line } from '../maze/geometry';
import { type GridMaze, MAX_COST, solidMaze, WALL } from '../maze/maze';
import { solve } from '../solvers/solve';
import { distancesTo, FIFTHS } from './distances';
import { complement } from './pixelwise';
import { rasterOf } from './raster';

/** The power by which ground grows dearer toward a wall. With less, the line cuts corners. */
const STEEPNESS = 1.6;
const SMOOTHING_ROUNDS = 12;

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
  const { cols, squares } = maze;
  const clearance = distancesTo(complement(rasterOf(maze)));
  // The corridors that the path uses become a maze of their own, whose ground is dearer the nearer a wall it is.
  const band = { ...solidMaze(maze), start: path[0], end: path[path.length - 1] };
  let wave = Array.from(path);
  for (let depth = 0; depth <= corridor; depth++) {
    const next: number[] = [];
    for (const square of wave) {
      if (!(squares[square] > WALL) || band.squares[square] !== WALL) continue;
      band.squares[square] = Math.min(MAX_COST, Math.ceil((corridor / 2 / (clearance[square] / FIFTHS)) ** STEEPNESS));
      next.push(square - cols, square + cols);
      if (square % cols > 0) next.push(square - 1);
      if (square % cols < cols - 1) next.push(square + 1);
    }
    wave = next;
  }
  return solve('dijkstra', band, { diagonals: true }).path ?? Int32Array.from(path);
}

/** That middle as a smooth line, which never leaves the open squares. */
export function centreLine(maze: GridMaze, path: ArrayLike<number>, corridor: number): Line {
  const { cols, squares } = maze;
  const line = Array.from(centreSquaresOf(maze, path, corridor)).flatMap((square) => [
    (square % cols) + 0.5,
    Math.floor(square / cols) + 0.5,
  ]);
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    for (let at = 2; at < line.length - 2; at += 2) {
      const [x, y] = [at, at + 1].map((index) => (line[index - 2] + 2 * line[index] + line[index + 2]) / 4);
      if (squares[Math.floor(y) * cols + Math.floor(x)] !== WALL) [line[at], line[at + 1]] = [x, y];
    }
  }
  return line;
}
