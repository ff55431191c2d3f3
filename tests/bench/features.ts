import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { nodePlatform } from '../../cli/platform';
import { GENERATOR_IDS, GENERATORS, generate, graphOf, solve } from '../../shared';
import { wordOutline } from '../../shared/outlines/word-outline';
import { layOut } from '../../shared/printing/layout';
import { toPdf } from '../../shared/printing/pdf';
import { BOOK, layoutOf, orderOf } from '../../shared/printing/plan';
import { makePuzzles } from '../../shared/puzzles/puzzles';
import { measure, printHead, printRow, show, verdict } from './measure';

const COMMAND = 'out/main/cli.js';
/** They hold just over 100,000 cells. */
const RINGS = 189;

export async function round() {
  const options = { shape: 'round', rows: RINGS, cols: RINGS, seed: 21 };
  const { count } = graphOf(generate('prims', options));
  printHead(`A round maze of ${show(count)} cells`, 'Generator', 'ms', 'A*, ms', 'Queue, ms');
  for (const id of GENERATOR_IDS.filter((each) => GENERATORS[each].joinCells)) {
    const few = { runs: 3, warmUps: 1 };
    const made = await measure(() => generate(id, options), few);
    const astar = await measure(() => solve('astar', made.answer), few);
    const queue = await measure(() => solve('queue', made.answer), few);
    assert(astar.answer.path && astar.answer.moves === queue.answer.moves, `${id} is wrong`);
    printRow(id, ...[made, astar, queue].map(({ ms }) => show(ms)));
  }
}

export async function book() {
  printHead('A graded book of 100 mazes', 'Run', 'ms', 'Goal', 'MB', 'Goal');
  const plan = { ...BOOK, count: '100' };
  for (const [run, seed] of Object.entries({ first: '1', second: '1000' })) {
    const { ms, answer } = await measure(
      () => toPdf(layOut(makePuzzles(orderOf(plan, seed), wordOutline), layoutOf(plan)), nodePlatform),
      {
        runs: 1,
        warmUps: 0,
      },
    );
    const megabytes = answer.length / 1e6;
    printRow(run, show(ms), `3,000, ${verdict(ms <= 3000)}`, show(megabytes), `5, ${verdict(megabytes <= 5)}`);
  }
}

export async function command() {
  printHead('The command, with start-up', 'Job', 'ms', 'Goal');
  if (!existsSync(COMMAND)) return printRow('solve', 'not built: run `npm run build`', '200');
  const bare = await measure(() => execFileSync(process.execPath, ['-e', '']));
  const { ms, answer } = await measure(() =>
    execFileSync(process.execPath, [COMMAND, 'solve', 'mazes/small.dat', '--json']),
  );
  assert(JSON.parse(answer).moves > 0);
  printRow('Node alone', show(bare.ms), 'none');
  printRow('solve small.dat', show(ms), `200, ${verdict(ms <= 200)}`);
}
