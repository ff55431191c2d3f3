import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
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

/** Lets the browser edition be installed, and start with no network. Every address is relative, so any sub-path will do. */
const installable = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'MazeSolve',
    short_name: 'MazeSolve',
    description: 'Generates, loads and solves mazes.',
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: '#ffffff',
    background_color: '#ffffff',
    icons: [{ src: 'icon.png', sizes: '512x512', type: 'image/png' }],
  },
  workbox: {
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: 8_000_000,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

/**
 * Node takes half a millisecond to find and link a file, and `solve` would be in three dozen. Each chunk also takes
 * all that its modules import, unless an earlier one has it.
 */
const COMMAND_CHUNKS = [
  { name: 'files', test: /(maze.words|files.disk|file-names|file-size)\.ts/ },
  { name: 'arguments', test: /cli.(options|output)\.ts/ },
  { name: 'schemas', test: /valibot/ },
  { name: 'solving', test: /cli.commands.solve\.ts/ },
];

export default defineConfig({
  main: {
    plugins: [licences({ isLast: false })],
    resolve: {
      alias: [
        // Its Node form declares a `require` that clashes with the one that electron-vite adds.
        { find: 'fflate', replacement: 'fflate/browser' },
        // Node compiles the minified PDF.js sooner.
        { find: /^(pdfjs-dist.*)\.mjs$/, replacement: '$1.min.mjs' },
      ],
    },
    build: {
      rolldownOptions: {
        input: { main: 'electron/main.ts', cli: 'cli/main.ts', thread: 'cli/thread.ts' },
        output: { codeSplitting: { groups: COMMAND_CHUNKS } },
      },
    },
  },
  preload: {
    // A sandboxed preload must be CommonJS.
    build: {
      rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), contentSecurityPolicy, installable, licences({ isLast: true })],
    // A worker lives in a blob, from which it could fetch no part of itself.
    worker: {
      format: 'es',
      rolldownOptions: { output: { codeSplitting: false } },
      plugins: () => [licences({ isLast: false })],
    },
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
