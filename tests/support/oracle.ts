// Judges the engine from its written text alone, sharing no code with it.
import { readMaze, writeMaze } from '../../shared';

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (maze) => Buffer.from(writeMaze(maze)).toString();

export function mazeFrom(text) {
  const { maze, problem } = readMaze(bytesOf(text));
  if (!maze) throw new Error(problem);
  return maze;
}

export function gridOf(maze) {
  const lines = textOf({ ...maze, goals: 'any' })
    .slice(0, -1)
    .split('\n');
  const squares = lines.join('');
  return { rows: lines.length, cols: lines[0].length, squares, start: squares.indexOf('S'), end: squares.indexOf('E') };
}

export function neighbours({ rows, cols, squares }, at) {
  const around = [at - cols, at + cols];
  if (at % cols > 0) around.push(at - 1);
  if (at % cols < cols - 1) around.push(at + 1);
  return around.filter((next) => next >= 0 && next < rows * cols && squares[next] !== '#');
}

export const costOf = (grid, at) => Number(grid.squares[at]) || 1;

/** Relaxes until nothing improves: slow on terrain, and too simple to be wrong. */
function distances(grid, weight = (_at) => 1) {
  const best = new Float64Array(grid.squares.length).fill(Infinity);
  best[grid.start] = 0;
  const changed = [grid.start];
  for (const at of changed) {
    for (const next of neighbours(grid, at)) {
      if (best[at] + weight(next) >= best[next]) continue;
      best[next] = best[at] + weight(next);
      changed.push(next);
    }
  }
  return best;
}

export const fewestMoves = (grid) => distances(grid)[grid.end];
export const lowestCost = (grid) => distances(grid, (at) => costOf(grid, at))[grid.end];

export function isWalk(grid, path) {
  const walk = Array.from(path);
  return (
    walk[0] === grid.start &&
    walk.at(-1) === grid.end &&
    new Set(walk).size === walk.length &&
    walk.every((at, index) => index === 0 || neighbours(grid, walk[index - 1]).includes(at))
  );
}

export function shapeOf(grid) {
  const reach = distances(grid);
  let [open, links, deadEnds, cutOff] = [0, 0, 0, 0];
  for (let at = 0; at < grid.squares.length; at++) {
    if (grid.squares[at] === '#') continue;
    const ways = neighbours(grid, at).length;
    open++;
    links += ways / 2;
    deadEnds += Number(ways === 1);
    cutOff += Number(reach[at] === Infinity);
  }
  return { cutOff, deadEnds, loops: links - open + 1 };
}
