import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import { announce, answer } from '../ipc';
import { grant } from './grants';
import type { RecentFiles } from './recent';

const Handover = v.object({ paths: v.array(v.string()) });

let waitingPaths = pathsOnCommandLine();

function pathsOnCommandLine(): string[] {
  // The first word is the program and, where it is not packaged, the second is the app's folder.
  const words = process.argv.filter((each) => !each.startsWith('-')).slice(process.defaultApp ? 2 : 1);
  return words.map((word) => (word.startsWith('file://') ? fileURLToPath(word) : resolve(word)));
}

/** False if MazeSolve is running already, in which case it now has our files. */
export function becomeOnlyInstance(): boolean {
  // macOS sends this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    waitingPaths.push(path);
  });
  return app.requestSingleInstanceLock({ paths: waitingPaths });
}

/** Has the page open a file, as if the app had been started with it. */
export function handOver(window: BrowserWindow, path: string): void {
  waitingPaths = [path];
  announce(window, 'launchFile');
}

export function setUpLaunchFiles(window: BrowserWindow, recent: RecentFiles): void {
  function comeForward(): void {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    announce(window, 'launchFile');
  }

  app.on('open-file', comeForward);
  app.on('second-instance', (_event, _words, _folder, handover) => {
    if (v.is(Handover, handover)) waitingPaths = handover.paths;
    comeForward();
  });
  answer(window, 'takeLaunchFiles', [], () => waitingPaths.splice(0).map((path) => grant(recent.add(path))));
}
