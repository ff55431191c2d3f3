import { dirname, extname, isAbsolute, join, resolve } from 'node:path';
import { app, type BrowserWindow, dialog, shell } from 'electron';
import * as v from 'valibot';
import type { FileRef } from '../../shared/host/host';
import { announce, answer } from '../ipc';
import type { Settings } from '../settings';
import { fileState } from './disk';
import { grant, grantedPath } from './grants';
import { createFolder, isPlainName, MazesFolder } from './mazes-folder';

const MOST_REMEMBERED = 8;
const plainName = v.pipe(v.string(), v.check(isPlainName, 'That is not a plain file name.'));

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // Windows cannot name it when it was redirected to a OneDrive that is gone.
    return app.getPath('home');
  }
}

/** The Mazes folder to start with. If it cannot be made, listing or writing it will say why. */
export async function startingFolder(settings: Settings): Promise<string> {
  const named = process.env.MAZESOLVE_MAZES_DIR;
  if (!named && settings.values.folder) return settings.values.folder;
  const path = named ? resolve(named) : join(documentsFolder(), 'MazeSolve', 'Mazes');
  await createFolder(path, named ? undefined : join(app.getAppPath(), 'mazes')).catch(console.error);
  return path;
}

/** Every way in which the page comes by a file. */
export function setUpChoosing(window: BrowserWindow, settings: Settings, folderPath: string): void {
  const folder = new MazesFolder(folderPath, () => announce(window, 'mazesChanged'));

  async function chooseTarget(defaultPath: string): Promise<FileRef | null> {
    const extension = extname(defaultPath).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath,
      filters: [{ name: `.${extension} files`, extensions: [extension] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return canceled ? null : grant(filePath);
  }

  async function choosePath(kind: 'openFile' | 'openDirectory'): Promise<string | undefined> {
    return (await dialog.showOpenDialog(window, { defaultPath: folder.path, properties: [kind] })).filePaths[0];
  }

  for (const [id, path] of settings.values.rememberedFiles) grant(path, id);
  answer(window, 'rememberFile', [v.string()], (id) => {
    const others = settings.values.rememberedFiles.filter(([other]) => other !== id);
    return settings.update({
      rememberedFiles: [...others, [id, grantedPath(id)] as [string, string]].slice(-MOST_REMEMBERED),
    });
  });
  answer(window, 'fileBeside', [v.string(), v.pipe(plainName, v.endsWith('.map'))], async (id, name) => {
    const scenarios = grantedPath(id);
    const path = join(dirname(scenarios), name);
    return scenarios.endsWith('.scen') && (await fileState(path)) ? grant(path) : null;
  });
  answer(window, 'listMazes', [], () => folder.list());
  answer(window, 'folderFile', [v.string()], (name) => grant(folder.pathOf(name)));
  answer(
    window,
    'droppedFile',
    [v.pipe(v.string(), v.check(isAbsolute, 'It is not a file on this computer.'))],
    (path) => grant(path),
  );
  answer(window, 'chooseSaveFile', [plainName], (name) => chooseTarget(folder.pathOf(name)));
  answer(window, 'chooseExportFile', [plainName], (name) => chooseTarget(join(documentsFolder(), name)));
  answer(window, 'chooseFile', [], async () => {
    const path = await choosePath('openFile');
    return path ? grant(path) : null;
  });
  answer(window, 'chooseFolder', [], async () => {
    const path = await choosePath('openDirectory');
    if (!path) return;
    folder.moveTo(path);
    announce(window, 'mazesChanged');
    await settings.update({ folder: path });
  });
  answer(window, 'showFolder', [], async () => {
    await folder.list();
    const problem = await shell.openPath(folder.path);
    if (problem) throw new Error(problem);
  });
}
