import { dirname, isAbsolute, join, resolve } from 'node:path';
import { app, type BrowserWindow, shell } from 'electron';
import * as v from 'valibot';
import { SCENARIO_ENDING } from '../../shared/host/file-names';
import { announce, answer } from '../ipc';
import type { Settings } from '../settings';
import { askToOpen, askToSave } from './dialogs';
import { fileState } from './disk';
import { grant, grantedPath } from './grants';
import { createFolder, isPlainName, MazesFolder } from './mazes-folder';
import type { RecentFiles } from './recent';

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
export function setUpChoosing(
  window: BrowserWindow,
  settings: Settings,
  recent: RecentFiles,
  folderPath: string,
): void {
  const folder = new MazesFolder(folderPath, () => announce(window, 'mazesChanged'));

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
    return SCENARIO_ENDING.test(scenarios) && (await fileState(path)) ? grant(path) : null;
  });
  answer(window, 'listMazes', [], () => folder.list());
  answer(window, 'folderFile', [v.string()], (name) => grant(folder.pathOf(name)));
  answer(
    window,
    'droppedFile',
    [v.pipe(v.string(), v.check(isAbsolute, 'It is not a file on this computer.'))],
    (path) => grant(recent.add(path)),
  );
  answer(window, 'chooseSaveFile', [plainName, v.nullable(v.string())], async (name, besideId) => {
    const path = await askToSave(window, join(besideId ? dirname(grantedPath(besideId)) : folder.path, name));
    return path ? grant(recent.add(path)) : null;
  });
  answer(window, 'chooseExportFile', [plainName], async (name) => {
    const path = await askToSave(window, join(settings.values.exportFolder ?? documentsFolder(), name));
    if (!path) return null;
    settings.update({ exportFolder: dirname(path) }).catch(console.warn);
    return grant(path);
  });
  answer(window, 'chooseFile', [], async () => {
    const path = await askToOpen(window, 'openFile', recent.paths[0] ? dirname(recent.paths[0]) : folder.path);
    return path ? grant(recent.add(path)) : null;
  });
  answer(window, 'chooseFolder', [], async () => {
    const path = await askToOpen(window, 'openDirectory', folder.path);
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
