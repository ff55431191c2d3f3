import assert from 'node:assert/strict';
import { GENERATOR_IDS, generate, SOLVER_IDS, SOLVERS, solve } from '../../shared';
import { Recorder } from '../../shared/recording/recorder';
import { fewestMoves, gridOf, isWalk, shapeOf } from '../support/oracle';
import { bestOfTurns, measure, printHead, printRow, show, verdict } from './measure';

const SIDES = [251, 501, 1001, 2001];
/** The most time that each may take, as a multiple of depth-first's. */
const MULTIPLE_GOALS = { kruskal: 4, division: 1, eller: 1.5, backtracker: 4 };
const optionsFor = (side) => ({ rows: side, cols: side, seed: 21 });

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
      (side, watch) => generate(id, optionsFor(side), watch),
      isPerfect,
      (maze) => maze.rows * maze.cols,
    );
  }

  printHead("Every solver, on Prim's", 'Solver', ...columns);
  const mazes = Object.fromEntries(SIDES.map((side) => [side, generate('prims', optionsFor(side))]));
  // Those that deepen take only small mazes.
  for (const id of SOLVER_IDS.filter((each) => !SOLVERS[each].bound)) {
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

export function multiples() {
  printHead('Generators at 1001², against our depth-first', 'Generator', 'ms', 'Multiple', 'Goal');
  const times = bestOfTurns(
    GENERATOR_IDS.map((id) => () => generate(id, optionsFor(1001))),
    20,
  );
  for (const [index, id] of GENERATOR_IDS.entries()) {
    const multiple = times[index] / times[GENERATOR_IDS.indexOf('depth-first')];
    const goal = MULTIPLE_GOALS[id];
    printRow(id, show(times[index]), `${show(multiple)}×`, goal ? `${goal}×, ${verdict(multiple <= goal)}` : 'none');
  }
}
