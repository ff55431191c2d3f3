import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { GENERATOR_IDS, generate, SOLVER_IDS, SOLVERS, solve } from '../../shared';
import { Recorder } from '../../shared/recording/recorder';
import { fewestMoves, gridOf, isWalk, shapeOf } from '../support/oracle';
import { measure, printHead, printRow, show, verdict } from './measure';

const SIDES = [251, 501, 1001, 2001];
const wishFor = (side) => ({ rows: side, cols: side, seed: 21 });

/** Times a job at each size and recorded. `work` says how many units of work an answer stands for. */
async function printGrowth(id, job, check, work) {
  const results = [];
  for (const side of SIDES) {
    const result = await measure(() => job(side, {}));
    check(side, result.answer);
    results.push(result);
  }
  const recorded = await measure(() => job(1001, { watcher: new Recorder() }));
  const plain = await measure(() => job(1001, {}));
  const [first, last] = [results[0], results.at(-1)].map(({ ms, answer }) => ms / work(answer));
  const overhead = recorded.ms / plain.ms;
  printRow(
    id,
    ...results.map(({ ms }) => show(ms)),
    `${show(last / first)}×`,
    `${show(overhead)}×, ${verdict(overhead <= 2)}`,
  );
}

export async function growth() {
  const columns = [...SIDES.map((side) => `${side}², ms`), 'Time a square, largest to smallest', 'Recorded (goal 2×)'];
  printHead('Every generator', 'Generator', ...columns);
  for (const id of GENERATOR_IDS) {
    const isPerfect = (_side, maze) => {
      const { cutOff, loops } = shapeOf(gridOf(maze));
      assert(cutOff === 0 && loops === 0, `${id} is not perfect`);
    };
    await printGrowth(
      id,
      (side, watch) => generate(id, wishFor(side), watch),
      isPerfect,
      (maze) => maze.rows * maze.cols,
    );
  }

  printHead("Every solver, on Prim's", 'Solver', ...columns);
  const mazes = Object.fromEntries(SIDES.map((side) => [side, generate('prims', wishFor(side))]));
  for (const id of SOLVER_IDS) {
    const isRight = (side, { path }) => {
      const grid = gridOf(mazes[side]);
      assert(isWalk(grid, path) && path.length - 1 === fewestMoves(grid), `${SOLVERS[id].name} is wrong`);
    };
    await printGrowth(
      id,
      (side, watch) => solve(id, mazes[side], watch),
      isRight,
      ({ visited }) => visited,
    );
  }
}

/** Runs in a process of its own, so that the peak is this job's alone. */
export function printPeak(generator, solver) {
  const before = process.memoryUsage.rss();
  const began = performance.now();
  const maze = generate(generator, wishFor(10_001));
  const generated = performance.now();
  assert(solve(solver, maze).path);
  const solved = performance.now();
  const perSquare = (process.resourceUsage().maxRSS * 1024 - before) / 10_001 ** 2;
  printRow(
    generator,
    show(generated - began),
    solver,
    show(solved - generated),
    show(perSquare),
    `4, ${verdict(perSquare <= 4)}`,
  );
}

export function memory() {
  printHead('Peak memory at 10,001²', 'Generator', 'ms', 'Solver', 'ms', 'Bytes a square', 'Goal');
  for (const pair of [
    ['prims', 'queue'],
    ['prims', 'astar'],
    ['depth-first', 'dijkstra'],
    ['depth-first', 'astar'],
    ['backtracker', 'backtrack'],
    ['kruskal', 'bidirectional'],
  ]) {
    execFileSync(process.execPath, [process.argv[1], '--peak', ...pair], { stdio: 'inherit' });
  }
}
