import { relative } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** A mutant's run stops at the first failure, so the quick files go first. */
class QuickestFirst extends BaseSequencer {
  async sort(files) {
    const { cache, config } = this.ctx;
    const duration = ({ moduleId }) => cache.getFileTestResults(`:${relative(config.root, moduleId)}`)?.duration ?? 0;
    return files.toSorted((one, other) => duration(one) - duration(other));
  }
}

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    // Loading the engine afresh for each file would take longer than most of the tests.
    isolate: false,
    sequence: { sequencer: QuickestFirst },
  },
});
