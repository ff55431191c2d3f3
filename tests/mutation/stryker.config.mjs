// FOLDER is the folder to mutate. Every line would take many hours, so ONE_IN takes one line in so many, and another
// OFFSET gives a fresh sample. TESTS narrows the unit tests, which is quicker and can only lower the score.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const { FOLDER = 'shared', ONE_IN = '1', OFFSET = '0', TESTS = 'tests/**/*.test.ts' } = process.env;

const files = globSync(`${FOLDER}/**/*.ts`, { ignore: '**/*.d.ts' }).sort();
const sample = files
  .flatMap((file) => Array.from(readFileSync(file, 'utf8').split('\n'), (_, at) => `${file}:${at + 1}-${at + 1}`))
  .filter((_, at) => at % Number(ONE_IN) === Number(OFFSET));

/** The command is tested as it is used: built, and in a process of its own. */
const throughTheCommand = {
  testRunner: 'command',
  buildCommand: 'npx electron-vite build',
  commandRunner: { command: 'npx playwright test --project=command -x' },
  concurrency: 1,
};

export default {
  ...(FOLDER.startsWith('cli')
    ? throughTheCommand
    : { testRunner: 'vitest', ignoreStatic: true, testFiles: globSync(TESTS) }),
  mutate: ONE_IN === '1' ? files : sample,
  ignorePatterns: ['out', 'release', 'test-results', 'tests/bench', 'tsconfig*.json'],
  disableTypeChecks: false,
  dryRunTimeoutMinutes: 20,
  tempDirName: 'test-results/mutants',
  reporters: ['clear-text', 'progress', 'json'],
  jsonReporter: { fileName: 'test-results/mutation.json' },
  thresholds: { high: 85, low: 85 },
};
