import { randomInt } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { access, chmod, chown, constants, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { errorCodeOf, explained, fileState } from './disk';

/** A temporary file's name holds the id of the process that writes it. */
const TEMPORARY = /^\.mazesolve-(\d+)\.tmp-\d+$/;
/** Keeps trying while a virus scanner or the like holds the file. */
const rename = stubborn.retry.rename({ timeout: 1000 });

/** Listing a folder for each write would make a batch of files take the square of their number in time. */
const tidied = new Set<string>();
const underWay = new Set<Promise<unknown>>();

/** Replaces the file whole or not at all, and returns its new version. */
export function writeWhole(path: string, bytes: Uint8Array): Promise<string> {
  const written = replace(path, bytes).finally(() => underWay.delete(written));
  underWay.add(written);
  return written;
}

export function writesFinished(): Promise<unknown> {
  return Promise.allSettled(underWay);
}

async function replace(path: string, bytes: Uint8Array): Promise<string> {
  const exists = (await fileState(path)) !== null;
  // A link stays a link, and the file that it points to is replaced. The promise form of this call fails on the
  // RAM disks of Windows.
  const target = exists ? realpathSync(path) : path;
  const folder = dirname(target);
  await explained(`the folder ${folder}`, () => access(folder, constants.W_OK));
  if (!tidied.has(folder)) await removeLeftovers(folder);

  const temporary = join(folder, `.mazesolve-${process.pid}.tmp-${randomInt(1e9)}`);
  await explained(path, async () => {
    // A rename would replace even a read-only file.
    if (exists) await access(target, constants.W_OK);
    try {
      await writeFile(temporary, bytes, { flag: 'wx', flush: true });
      if (exists) await copyPermissions(target, temporary);
      await rename(temporary, target).catch(failAsBusyOnWindows);
    } finally {
      await rm(temporary, { force: true });
    }
  });
  return (await fileState(path))?.version ?? '';
}

/** Both the folder and the file may be written by now. Windows says "not permitted" of a file that is held open. */
function failAsBusyOnWindows(error: Error): never {
  const isHeldOpen = process.platform === 'win32' && ['EPERM', 'EACCES'].includes(errorCodeOf(error));
  throw isHeldOpen ? Object.assign(error, { code: 'EBUSY' }) : error;
}

async function copyPermissions(from: string, to: string): Promise<void> {
  const { mode, uid, gid } = await stat(from);
  // A memory stick has no permissions, and only root may give a file away.
  await Promise.allSettled([chmod(to, mode), chown(to, uid, gid)]);
}

/** Removes the temporary files of writes that were killed. */
export async function removeLeftovers(folder: string): Promise<void> {
  tidied.add(folder);
  const names = await readdir(folder).catch(() => []);
  const leftovers = names.filter((name) => {
    const [, writer] = TEMPORARY.exec(name) ?? [];
    return writer !== undefined && !isRunning(Number(writer));
  });
  await Promise.allSettled(leftovers.map((name) => rm(join(folder, name))));
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return errorCodeOf(error) === 'EPERM';
  }
}
