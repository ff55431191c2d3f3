import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generate, readMaze, solve, writeMaze } from '../../shared';
import { fewestMoves, gridOf, isWalk, shapeOf } from '../support/oracle';
import { INPUTS } from './inputs';
import { goalCells, measure, median, printHead, printRow, show } from './measure';

export const requirePeer = createRequire(resolve('tests/bench/package.json'));
const SEEDS = [11, 12, 13];
const SIDES = (process.env.BENCH_SIDES ?? '1001,2001').split(',').map(Number);
const SLOW = { runs: 3, warmUps: 1 };

const pointOf = ({ cols }, at) => [at % cols, Math.floor(at / cols)];

function pathfinding(finder) {
  const library = requirePeer('pathfinding');
  return (grid) => {
    const matrix = Array.from({ length: grid.rows }, (_, row) =>
      Array.from(grid.squares.slice(row * grid.cols, (row + 1) * grid.cols), (square) => Number(square === '#')),
    );
    const search = (nodes) =>
      new library[finder]().findPath(...pointOf(grid, grid.start), ...pointOf(grid, grid.end), nodes);
    return measure(search, { ...SLOW, prepare: () => new library.Grid(matrix) });
  };
}

async function fastAstar(grid) {
  const { Astar, Grid } = await import(pathToFileURL(resolve('tests/bench/node_modules/fast-astar/index.js')).href);
  return measure(() => {
    const nodes = new Grid({ col: grid.cols, row: grid.rows });
    for (let at = 0; at < grid.squares.length; at++) {
      if (grid.squares[at] === '#') nodes.setWalkAt(at % grid.cols, Math.floor(at / grid.cols), false);
    }
    return new Astar(nodes, { prefer: 'master' }).search(pointOf(grid, grid.start), pointOf(grid, grid.end), {
      rightAngle: true,
    });
  }, SLOW);
}

const SOLVER_PEERS = [
  { ours: 'astar', peer: 'fast-astar', run: fastAstar, goal: 20 },
  { ours: 'queue', peer: 'BreadthFirstFinder', run: pathfinding('BreadthFirstFinder'), goal: 20 },
  { ours: 'dijkstra', peer: 'DijkstraFinder', run: pathfinding('DijkstraFinder'), goal: 20 },
  { ours: 'astar', peer: 'BiAStarFinder', run: pathfinding('BiAStarFinder') },
];

export async function solvers() {
  printHead('Solvers', 'Maze', 'Side', 'Ours', 'ms', 'Peer', 'ms', 'Ratio', 'Goal');
  for (const side of SIDES) {
    for (const [name, make] of Object.entries(INPUTS)) {
      const results = SOLVER_PEERS.map(() => []);
      for (const seed of SEEDS) {
        const maze = make(side, seed);
        const grid = gridOf(maze);
        const best = fewestMoves(grid);
        for (const [index, { ours, peer, run, goal }] of SOLVER_PEERS.entries()) {
          const mine = await measure(() => solve(ours, maze));
          const theirs = await run(grid);
          assert(isWalk(grid, mine.answer.path) && mine.answer.moves === best, `${ours} is wrong`);
          const walk = theirs.answer.map(([x, y]) => y * grid.cols + x);
          // Only the peers with a goal promise a shortest path.
          assert(isWalk(grid, walk) && (!goal || walk.length - 1 === best), `${peer} is wrong`);
          results[index].push([mine.ms, theirs.ms]);
        }
      }
      for (const [index, { ours, peer, goal }] of SOLVER_PEERS.entries()) {
        const [mine, theirs] = [0, 1].map((who) => median(results[index].map((times) => times[who])));
        printRow(name, side, ours, show(mine), peer, show(theirs), ...goalCells(theirs / mine, goal));
      }
    }
  }
}

function sbj42(plugin) {
  const { generate: make } = requirePeer('@sbj42/maze-generator');
  return {
    make: () => make(500, 500, { generator: `@sbj42/maze-generator-${plugin}` }),
    passages(maze) {
      let count = 0;
      for (let y = 0; y < 500; y++)
        for (let x = 0; x < 500; x++) count += maze.cell(x, y).east() + maze.cell(x, y).south();
      return count;
    },
  };
}

const rotEller = () => ({
  make() {
    const squares = new Uint8Array(1001 * 1001);
    new (requirePeer('rot-js').Map.EllerMaze)(1001, 1001).create((x, y, wall) => {
      squares[y * 1001 + x] = wall;
    });
    return squares;
  },
  passages: (squares) => squares.filter((wall) => !wall).length - 500 * 500,
});

export async function generators() {
  printHead('Generators at 1001²', 'Ours', 'ms', 'Peer', 'ms', 'Ratio', 'Goal');
  for (const [ours, name, peer, goal] of [
    ['prims', '@sbj42 prim', sbj42('prim'), 6],
    ['depth-first', '@sbj42 backtrack', sbj42('backtrack'), 6],
    ['eller', 'rot-js EllerMaze', rotEller()],
  ]) {
    let seed = 100;
    const mine = await measure(() => generate(ours, { rows: 1001, cols: 1001, seed: seed++ }), {
      runs: 15,
      warmUps: 5,
    });
    const theirs = await measure(peer.make, { runs: 15, warmUps: 5 });
    const { cutOff, loops } = shapeOf(gridOf(mine.answer));
    assert(cutOff === 0 && loops === 0, `${ours} is not perfect`);
    assert.equal(peer.passages(theirs.answer), 500 * 500 - 1, `${name} is not a tree`);
    printRow(ours, show(mine.ms), name, show(theirs.ms), ...goalCells(theirs.ms / mine.ms, goal));
  }
}

export async function files() {
  printHead(".dat files, Prim's at 1001²", 'Job', 'ms', 'Queue solver, ms', 'Ratio', 'Goal');
  const maze = INPUTS["Prim's"](1001, SEEDS[0]);
  const often = { runs: 15, warmUps: 5 };
  const solved = await measure(() => solve('queue', maze), often);
  const written = await measure(() => writeMaze(maze), often);
  const read = await measure(() => readMaze(written.answer), often);
  assert.deepEqual(read.answer.maze, maze);
  for (const [job, { ms }] of Object.entries({ read, write: written })) {
    printRow(job, show(ms), show(solved.ms), ...goalCells(solved.ms / ms, 1));
  }
}
