import { cpus } from 'node:os';
import { GENERATOR_IDS, generate, SOLVER_IDS, solve } from '../../shared';
import { Recorder } from '../../shared/recording/recorder';
import { files, generators, solvers } from './peers';
import { growth, memory, printPeak } from './scaling';

const SECTIONS = { memory, generators, files, growth, solvers };
const words = process.argv.slice(2);

/** The app's worker runs every algorithm, recorded and not, which leaves the compiler less to assume. */
function useEverything() {
  for (const watch of [() => ({}), () => ({ watcher: new Recorder() })]) {
    for (const generator of GENERATOR_IDS) {
      const maze = generate(generator, { rows: 101, cols: 100, seed: 1, loops: 0.3, terrain: true }, watch());
      for (const solver of SOLVER_IDS) solve(solver, maze, watch());
    }
  }
}

if (words[0] === '--peak') {
  printPeak(words[1], words[2]);
} else {
  // fast-astar logs as it works.
  console.log = () => {};
  console.info(`Node ${process.version}, ${process.arch}, ${cpus().length} × ${cpus()[0].model}`);
  useEverything();
  for (const name of words.length > 0 ? words : Object.keys(SECTIONS)) await SECTIONS[name]();
}
