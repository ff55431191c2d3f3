import { defineConfig } from 'vite';
import { licences } from './licences.config.ts';

/** What `import 'mazesolve'` gives. It holds its own dependencies, in forms that suit Node and browsers alike. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [
    licences({ isLast: true }),
    {
      // The declarations import each other with no extension, which TypeScript allows only outside a module package.
      name: 'declarations-folder',
      buildEnd() {
        this.emitFile({ type: 'asset', fileName: 'types/package.json', source: '{}\n' });
      },
    },
  ],
  build: {
    outDir: 'out/library',
    target: 'es2023',
    minify: false,
    lib: { entry: { index: 'shared/index.ts', node: 'cli/platform.ts' }, formats: ['es'] },
    rolldownOptions: { external: [/^node:/] },
  },
});
