import { readdir, readFile, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { editedName } from '../../shared/host/file-names';
import type { Bytes } from '../../shared/maze/maze';
import type { Settings } from '../settings';
import { explained, fileState } from './disk';

// Contents are compared, not dates, since a sync tool may touch a file without changing it.
async function digestOf(bytes: Bytes): Promise<string> {
  return Buffer.from(await crypto.subtle.digest('SHA-256', bytes)).toString('hex');
}

export async function rememberGenerated(path: string, bytes: Bytes, settings: Settings): Promise<void> {
  const digest = await digestOf(bytes);
  await settings.update({ generatedDigests: { ...settings.values.generatedDigests, [path]: digest } });
}

/** Renames the generated file unless it is what the app last wrote there, and returns its new name. */
export async function keepIfEdited(path: string, settings: Settings): Promise<string | null> {
  if (!(await fileState(path))) return null;
  return explained(path, async () => {
    if ((await digestOf(await readFile(path))) === settings.values.generatedDigests[path]) return null;
    const name = editedName(basename(path), await readdir(dirname(path)));
    await rename(path, join(dirname(path), name));
    return name;
  });
}
