import { defineConfig } from 'vite';
import { ENGINE_BUILD } from '../../electron.vite.config.ts';

export default defineConfig({
  logLevel: 'error',
  build: {
    ssr: true,
    outDir: 'out/bench',
    rolldownOptions: { ...ENGINE_BUILD, input: ['tests/bench/engine.ts', 'tests/bench/window.ts'] },
  },
});
