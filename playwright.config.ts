import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tests/support/chromium';

const PORT = process.env.MAZESOLVE_PORT ?? '4818';

export default defineConfig({
  workers: 1,
  reporter: 'list',
  snapshotPathTemplate: 'tests/approved/{arg}{ext}',
  forbidOnly: Boolean(process.env.CI),
  projects: [
    {
      name: 'browser',
      testDir: 'tests/window/browser',
      timeout: 120_000,
      expect: { timeout: 15_000 },
      use: {
        baseURL: `http://127.0.0.1:${PORT}`,
        viewport: { width: 1100, height: 780 },
        launchOptions: chromiumOptions,
        actionTimeout: 15_000,
        // Each test would otherwise copy the whole app into a new cache. The tests of working offline allow it.
        serviceWorkers: 'block',
      },
    },
    {
      name: 'other-browsers',
      testDir: 'tests/window/other-browsers',
      timeout: 240_000,
      expect: { timeout: 30_000 },
      use: { baseURL: `http://127.0.0.1:${PORT}` },
    },
    { name: 'command', testDir: 'tests/window/command', timeout: 120_000 },
    // Generous, as Electron may be running under emulation.
    { name: 'desktop', testDir: 'tests/window/desktop', timeout: 600_000, expect: { timeout: 90_000 } },
    {
      name: 'installed',
      testDir: 'tests/window/installed',

      timeout: 1_200_000,
      expect: { timeout: 90_000 },
      use: { launchOptions: chromiumOptions },
    },
  ],
  webServer: { command: 'node out/main/cli.js --web', env: { MAZESOLVE_PORT: PORT }, url: `http://127.0.0.1:${PORT}` },
});
