// The system's own dialogs for files.

import { basename, extname } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import { fileState } from './disk';

export async function askToOpen(
  window: BrowserWindow,
  kind: 'openFile' | 'openDirectory',
  defaultPath: string,
): Promise<string | undefined> {
  return (await dialog.showOpenDialog(window, { defaultPath, properties: [kind] })).filePaths[0];
}

/** The path always has the extension of `defaultPath`, which says what the file will hold. */
export async function askToSave(window: BrowserWindow, defaultPath: string): Promise<string | undefined> {
  const extension = extname(defaultPath);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: [{ name: `${extension} files`, extensions: [extension.slice(1)] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled) return undefined;
  if (extname(filePath).toLowerCase() === extension) return filePath;

  // Linux gives the name as it was typed, and so has not asked about replacing this one.
  const path = filePath + extension;
  if (!(await fileState(path))) return path;
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: `Replace ${basename(path)}?`,
    detail: 'There is a file of that name already.',
    buttons: ['Cancel', 'Replace'],
    cancelId: 0,
  });
  return response === 1 ? path : undefined;
}
