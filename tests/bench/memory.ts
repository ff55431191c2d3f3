import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { GENERATORS, generate, SOLVER_IDS, SOLVERS, solve } from '../../shared';
import { walledOffRoom } from './inputs';
import { printHead, printRow, show, verdict } from './measure';

const SIDE = 10_001;
const GOAL = 4;
const ROOM = 'open room';
const COLUMNS = ['Maze', 'ms', 'Solver', 'ms', 'Bytes a square', 'Goal'];

/** Runs in a process of its own, so that the peak is this job's alone. */
export function printPeak(source, solver, rules) {
  const before = process.memoryUsage.rss();
  const began = performance.now();
  const maze = source in GENERATORS ? generate(source, { rows: SIDE, cols: SIDE, seed: 21 }) : walledOffRoom(SIDE);
  const made = performance.now();
  assert.equal(solve(solver, maze, { rules }).path === null, source === ROOM);
  const solved = performance.now();
  const perSquare = (process.resourceUsage().maxRSS * 1024 - before) / SIDE ** 2;
  const goal = `${GOAL}, ${verdict(perSquare <= GOAL)}`;
  printRow(
    source,
    show(made - began),
    rules ? `${solver}, ${rules}` : solver,
    show(solved - made),
    show(perSquare),
    goal,
  );
}

function printPeaks(title, pairs) {
  printHead(title, ...COLUMNS);
  for (const pair of pairs) execFileSync(process.execPath, [process.argv[1], '--peak', ...pair], { stdio: 'inherit' });
}

export function memory() {
  printPeaks('Peak memory at 10,001²', [
    ['prims', 'queue'],
    ['prims', 'astar'],
    ['depth-first', 'dijkstra'],
    ['depth-first', 'astar'],
    ['backtracker', 'backtrack'],
    ['kruskal', 'bidirectional'],
    ['depth-first', 'astar', 'berkeley'],
    ['depth-first', 'jps'],
  ]);
}

export function worstMemory() {
  printPeaks(
    'Peak memory at 10,001², with the end walled off',
    SOLVER_IDS.filter((solver) => !SOLVERS[solver].bound).map((solver) => [ROOM, solver]),
  );
}
