import { cpus } from 'node:os';
import { GENERATOR_IDS, GENERATORS, generate, SOLVER_IDS, solve } from '../../shared';
import { hasTerrain } from '../../shared/maze/maze';
import { SHAPE_IDS } from '../../shared/maze/shapes';
import { Recorder } from '../../shared/recording/recorder';
import { SOLVERS } from '../../shared/solvers/registry';
import { book, command, round } from './features';
import { memory, printPeak, worstMemory } from './memory';
import { files, generators, solvers } from './peers';
import { photograph, pictures } from './pictures';
import { growth, multiples } from './scaling';
import { scenarios } from './scenarios';

const words = process.argv.slice(2);
const scenarioFiles = words.filter((word) => word.endsWith('.scen'));

// Memory comes first: a child's peak starts at the size of its parent.
const SECTIONS = {
  memory,
  'worst-memory': worstMemory,
  multiples,
  generators,
  files,
  growth,
  solvers,
  scenarios: () => scenarios(scenarioFiles),
  round,
  book,
  command,
  photograph,
  pictures,
};

/** The app's worker runs every algorithm on every shape, recorded and not, which leaves the compiler less to assume. */
function useEverything() {
  for (const watch of [() => ({}), () => ({ watcher: new Recorder() })]) {
    for (const generator of GENERATOR_IDS) {
      for (const terrain of [true, false]) {
        const maze = generate(generator, { rows: 101, cols: 100, seed: 1, loops: 0.3, terrain }, watch());
        for (const solver of SOLVER_IDS.filter((id) => !SOLVERS[id].bound))
          if (solver !== 'jps' || !hasTerrain(maze)) solve(solver, maze, watch());
      }
    }
    for (const shape of SHAPE_IDS) {
      for (const generator of GENERATOR_IDS.filter((id) => GENERATORS[id].joinCells)) {
        const maze = generate(generator, { shape, rows: 21, cols: 21, seed: 1, ends: 'border' }, watch());
        for (const solver of SOLVER_IDS) if (solver !== 'jps') solve(solver, maze, { rules: 'berkeley', ...watch() });
      }
    }
  }
}

function chosenSections() {
  const named = words.map((word) => (scenarioFiles.includes(word) ? 'scenarios' : word));
  const unknown = named.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown) {
    console.error(`“${unknown}” is no .scen file, and none of these sections: ${Object.keys(SECTIONS).join(', ')}.`);
    process.exit(2);
  }
  return Object.keys(SECTIONS).filter((name) => named.length === 0 || named.includes(name));
}

if (words[0] === '--peak') {
  printPeak(...words.slice(1));
} else {
  const names = chosenSections();
  // fast-astar logs as it works.
  console.log = () => {};
  console.info(`Node ${process.version}, ${process.arch}, ${cpus().length} × ${cpus()[0].model}`);
  useEverything();
  for (const name of names) await SECTIONS[name]();
}
