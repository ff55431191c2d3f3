/// <reference types="electron-vite/node" />
import { join } from 'node:path';
import { app } from 'electron';
import { setUpChoosing, startingFolder } from './files/choosing';
import { becomeOnlyInstance, setUpLaunchFiles } from './files/launch-files';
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
  setUpMenu(window);
  setUpLifecycle(window, settings);
  setUpChoosing(window, settings, folder);
  setUpTransfers(window, settings);
  setUpLaunchFiles(window);
  await window.loadURL(PAGE_URL);
}

if (becomeOnlyInstance()) {
  declareScheme();
  void app.whenReady().then(start);
} else {
  app.quit();
}
