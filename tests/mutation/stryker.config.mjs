// FOLDER is the folder to mutate, or several in braces. Every line would take many hours, so SAMPLE takes about so many,
// evenly spread, from each folder within it. OFFSET, from 0 to 1, moves them for a fresh sample.
// TESTS narrows the unit tests, which is quicker and can only lower the score.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const { FOLDER = 'shared', SAMPLE, OFFSET = '0', TESTS = 'tests/**/*.test.ts' } = process.env;

const files = globSync(`${FOLDER}/**/*.ts`, { ignore: '**/*.d.ts' }).sort();
const folderOf = (file) => file.match(/^\w+(\/[\w-]+(?=\/))?/)[0];
const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .map((_, at) => `${file}:${at + 1}-${at + 1}`);

function sampleOf(folder) {
  const lines = files.filter((file) => folderOf(file) === folder).flatMap(linesOf);
  const count = Math.min(Number(SAMPLE), lines.length);
  return Array.from({ length: count }, (_, at) => lines[Math.floor(((at + Number(OFFSET)) * lines.length) / count)]);
}

const throughUnitTests = {
  testRunner: 'vitest',
  vitest: { configFile: 'tests/mutation/vitest.config.ts', related: false },
  // One of these replaces a module and the other sets globals, which the other files would then share.
  testFiles: globSync(TESTS, { ignore: ['**/node_modules', '**/{model,picture-pdf}.test.ts'] }),
  ignoreStatic: true,
};

/** The command is tested as it is used: built, and in a process of its own. */
const throughTheCommand = {
  testRunner: 'command',
  buildCommand: 'npx electron-vite build',
  commandRunner: { command: 'npx playwright test --project=command -x' },
  concurrency: 1,
};

export default {
  ...(FOLDER.startsWith('cli') ? throughTheCommand : throughUnitTests),
  mutate: SAMPLE ? [...new Set(files.map(folderOf))].flatMap(sampleOf) : files,
  ignorePatterns: ['out', 'release', 'test-results', 'tests/bench', 'tsconfig*.json'],
  disableTypeChecks: false,
  dryRunTimeoutMinutes: 20,
  tempDirName: 'test-results/mutants',
  reporters: ['clear-text', 'progress', 'json'],
  jsonReporter: { fileName: 'test-results/mutation.json' },
  thresholds: { high: 85, low: 85 },
};
