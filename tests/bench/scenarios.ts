import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { positionOf, readMaze, solve } from '../../shared';
import { parseScenarios } from '../../shared/comparing/scenario-file';
import { runScenarios } from '../../shared/comparing/scenarios';
import { WALL } from '../../shared/maze/maze';
import { Random } from '../../shared/maze/random';
import { MAPS } from './inputs';
import { bestOfTurns, goalCells, printHead, printRow, show } from './measure';
import { requirePeer } from './peers';

/** To keep the usual run short, the slow searches take this many on a large map made here. A named file runs whole. */
const SAMPLE = 30;
const SMALL_MAP = 100 ** 2;
const RACES = [
  { ours: 'jps', peer: 'JumpPointFinder', goal: 100, isQuick: true },
  { ours: 'astar', peer: 'AStarFinder', goal: 6, isQuick: false },
];

/** Random pairs of open squares, from the nearest to the farthest, as in a .scen file. */
function scenariosOn(maze, count) {
  const random = new Random(count);
  const open = [...maze.squares.keys()].filter((square) => maze.squares[square] !== WALL);
  const anywhere = () => positionOf(maze, open[random.below(open.length)]);
  return Array.from({ length: count }, (_, line) => {
    const ends = { start: anywhere(), end: anywhere() };
    const published = solve('jps', maze, { ...ends, diagonals: true }).cost;
    return { line, rows: maze.rows, cols: maze.cols, ...ends, published };
  })
    .filter(({ published }) => published !== null)
    .sort((one, other) => one.published - other.published);
}

function fromFile(path) {
  const { maps, scenarios: list } = parseScenarios(readFileSync(path), basename(path));
  const map = maps.map((name) => join(dirname(path), name)).find(existsSync);
  assert(map, `${maps[0]} is not beside ${path}`);
  return { name: basename(map), maze: readMaze(new Uint8Array(readFileSync(map))).maze, list };
}

function madeHere([name, make]) {
  const [maze, count] = make();
  return { name, maze, list: scenariosOn(maze, count) };
}

/** Each round has a fresh copy of the map, and so pays for preparing it. */
function timeOurs(solver, maze, list, rounds) {
  const runAll = () => {
    const results = runScenarios({ land: { ...maze, squares: maze.squares.slice() }, water: null }, list, solver, {});
    assert(
      results.every(({ matches }) => matches),
      `${solver} is wrong`,
    );
  };
  return bestOfTurns([runAll], rounds)[0] / list.length;
}

/** A search spoils the peer's grid, so each needs a clone. Returns the time without that, and with it. */
function timePeer(finder, { rows, cols, squares }, list, rounds) {
  const library = requirePeer('pathfinding');
  const grid = new library.Grid(
    Array.from({ length: rows }, (_, row) =>
      Array.from(squares.subarray(row * cols, (row + 1) * cols), (square) => Number(square === WALL)),
    ),
  );
  const options = {
    diagonalMovement: library.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: library.Heuristic.octile,
  };
  let best = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let round = 0; round < rounds; round++) {
    const totals = [0, 0];
    for (const { start, end, published } of list) {
      const began = performance.now();
      const clone = grid.clone();
      const cloned = performance.now();
      const path = new library[finder](options).findPath(start.col, start.row, end.col, end.row, clone);
      totals[0] += performance.now() - cloned;
      totals[1] += performance.now() - began;
      assert(Math.abs(library.Util.pathLength(path) - published) < 0.011, `${finder} is wrong`);
    }
    best = best.map((time, index) => Math.min(time, totals[index] / list.length));
  }
  return best;
}

export function scenarios(paths) {
  const columns = ['Map', 'Ours', 'Searches', 'ms each', 'Peer', 'Searches', 'ms each'];
  printHead('Scenario lists, with diagonals', ...columns, 'Ratio', 'Goal', 'With its clone', 'Goal');
  for (const { name, maze, list } of paths.length > 0 ? paths.map(fromFile) : Object.entries(MAPS).map(madeHere)) {
    const isSmall = maze.squares.length < SMALL_MAP;
    const every = isSmall || paths.length > 0 ? 1 : Math.ceil(list.length / SAMPLE) || 1;
    const sample = list.filter((_, index) => index % every === every >> 1);
    for (const { ours, peer, goal, isQuick } of RACES) {
      const ourList = isQuick ? list : sample;
      const mine = timeOurs(ours, maze, ourList, isSmall ? 30 : 2);
      const [alone, withClone] = timePeer(peer, maze, sample, isSmall ? 10 : 1);
      const times = [ours, ourList.length, show(mine), peer, sample.length, show(alone)];
      printRow(name, ...times, ...goalCells(alone / mine, goal), ...goalCells(withClone / mine, goal));
    }
  }
}
