import { app, type BrowserWindow, dialog } from 'electron';
import * as v from 'valibot';
import { writesFinished } from '../files/write-whole';
import { announce, answer } from '../ipc';
import type { Settings } from '../settings';

const CRASH_REASONS: Record<string, string> = { oom: 'it ran out of memory', killed: 'the system ended it' };

/** Keeps unsaved work from being closed away, and brings the page back if it dies. */
export function setUpLifecycle(window: BrowserWindow, settings: Settings): void {
  let isUnsaved = false;

  answer(window, 'setUnsaved', [v.boolean()], (value) => {
    isUnsaved = value;
    window.setDocumentEdited(value);
  });
  answer(window, 'close', [], () => {
    isUnsaved = false;
    window.close();
  });
  window.on('close', (event) => {
    if (!isUnsaved) return;
    event.preventDefault();
    announce(window, 'closeAsked');
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', async (event) => {
    event.preventDefault();
    await settings.saved();
    await writesFinished();
    app.exit();
  });

  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    isUnsaved = false;
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: `The window stopped because ${CRASH_REASONS[reason] ?? `it crashed (${reason})`}.`,
      detail: 'Your files are as you last saved them.',
      buttons: ['Carry On', 'Quit'],
      cancelId: 0,
    });
    if (response === 0) window.reload();
    else window.close();
  });
}
