import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'error',
  build: {
    ssr: true,
    outDir: 'out/bench',
    rolldownOptions: { input: ['tests/bench/engine.ts', 'tests/bench/window.ts'] },
  },
});
