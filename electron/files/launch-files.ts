import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import { announce, answer } from '../ipc';
import { grant } from './grants';
import type { RecentFiles } from './recent';

const Handover = v.object({ path: v.optional(v.string()) });

let waitingPath = pathOnCommandLine();

function pathOnCommandLine(): string | undefined {
  // The first word is the program and, where it is not packaged, the second is the app's folder.
  const word = process.argv.filter((each) => !each.startsWith('-'))[process.defaultApp ? 2 : 1];
  return word && (word.startsWith('file://') ? fileURLToPath(word) : resolve(word));
}

/** False if MazeSolve is running already, in which case it now has our file. */
export function becomeOnlyInstance(): boolean {
  // macOS sends this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    waitingPath = path;
  });
  return app.requestSingleInstanceLock({ path: waitingPath });
}

/** Has the page open a file, as if the app had been started with it. */
export function handOver(window: BrowserWindow, path: string): void {
  waitingPath = path;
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
    if (v.is(Handover, handover)) waitingPath = handover.path;
    comeForward();
  });
  answer(window, 'takeLaunchFile', [], () => {
    const file = waitingPath ? grant(recent.add(waitingPath)) : null;
    waitingPath = undefined;
    return file;
  });
}
