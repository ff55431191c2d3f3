/// <reference types="electron-vite/node" />
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { messageOf } from '../shared/maze/words';
import { setUpChoosing, startingFolder } from './files/choosing';
import { becomeOnlyInstance, setUpLaunchFiles } from './files/launch-files';
import { RecentFiles } from './files/recent';
import { setUpTransfers } from './files/transfers';
import { removeLeftovers } from './files/write-whole';
import { Settings } from './settings';
import { setUpLifecycle } from './window/lifecycle';
import { setUpMenu } from './window/menu';
import { declareScheme, PAGE_URL, servePage } from './window/protocol';
import { createWindow } from './window/window';

async function start(): Promise<void> {
  const settings = new Settings(join(app.getPath('userData'), 'settings.json'));
  const folder = await startingFolder(settings);
  for (const each of [folder, settings.values.lastWrittenFolder]) if (each) void removeLeftovers(each);
  servePage();
  const window = createWindow(settings);
  const recent = new RecentFiles(settings);
  setUpMenu(window, recent);
  setUpLifecycle(window, settings);
  setUpChoosing(window, settings, recent, folder);
  setUpTransfers(window, settings);
  setUpLaunchFiles(window, recent);
  // Closing the window while it loads is no failure.
  await window.loadURL(PAGE_URL).catch((error) => window.isDestroyed() || Promise.reject(error));
}

/** Quitting also lets go of the lock that would turn every later start away. */
function failToStart(error: unknown): void {
  console.error(error);
  dialog.showErrorBox('MazeSolve could not start', messageOf(error));
  app.exit(1);
}

if (becomeOnlyInstance()) {
  declareScheme();
  app.whenReady().then(start).catch(failToStart);
} else {
  app.quit();
}
