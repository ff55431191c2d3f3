import { defineConfig } from 'vite';

// Only the one that is about to run is built, so that the engine's benchmark does not depend on the window's code.
const entry = process.env.npm_lifecycle_event === 'bench:window' ? 'window' : 'engine';

export default defineConfig({
  logLevel: 'error',
  build: { ssr: `tests/bench/${entry}.ts`, outDir: 'out/bench' },
});
