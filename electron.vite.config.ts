import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { licences } from './licences.config.ts';
import { CONTENT_SECURITY_POLICY } from './shared/host/content-security-policy.ts';

/** In the page itself, so that it holds on any static server. The dev server needs inline scripts, and goes without. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
};

export default defineConfig({
  main: {
    plugins: [licences({ isLast: false })],
    // Its Node form declares a `require` that clashes with the one that electron-vite adds.
    resolve: { alias: { fflate: 'fflate/browser' } },
    build: { rolldownOptions: { input: { main: 'electron/main.ts', cli: 'cli/main.ts' } } },
  },
  preload: {
    // A sandboxed preload must be CommonJS.
    build: {
      rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), contentSecurityPolicy, licences({ isLast: true })],
    worker: { format: 'es', plugins: () => [licences({ isLast: false })] },
    build: {
      outDir: 'out/renderer',
      // The browser edition runs on school computers, which are seldom up to date.
      target: 'es2023',
      cssTarget: ['chrome120', 'firefox121', 'safari17.2'],
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2500,
      rolldownOptions: { input: resolve('renderer/index.html') },
    },
  },
});
