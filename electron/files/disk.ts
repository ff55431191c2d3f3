import { access, constants, open, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile } from 'atomically';
import type { FileState } from '../../shared/host/host';
import { messageOf } from '../../shared/maze/words';

const REASONS: Record<string, string> = {
  EACCES: 'Permission is denied',
  EPERM: 'Permission is denied',
  EROFS: 'The disk is read-only',
  ENOSPC: 'The disk is full',
  EDQUOT: 'Your share of the disk is full',
  EBUSY: 'Another program is using it',
  ENOENT: 'It is gone',
  ENOTDIR: 'It is not a folder',
  EISDIR: 'It is a folder',
};

/** How long to keep trying while a virus scanner or the like holds the file. */
const RETRY_MS = 1000;

export function errorCodeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** Runs disk work, and puts any failure in plain words. */
export async function explained<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    const reason = REASONS[errorCodeOf(error)];
    throw new Error(reason ? `${reason}: ${path}` : messageOf(error));
  }
}

export function fileState(path: string): Promise<FileState | null> {
  return explained(path, async () => {
    const found = await stat(path).catch((error) => (errorCodeOf(error) === 'ENOENT' ? null : Promise.reject(error)));
    if (found && !found.isFile())
      throw new Error(found.isDirectory() ? 'It is a folder.' : 'It is not an ordinary file.');
    return found && { size: found.size, version: `${found.mtimeMs}:${found.size}` };
  });
}

export function readPiece(path: string, offset: number, length: number): Promise<Uint8Array> {
  return explained(path, async () => {
    const file = await open(path);
    try {
      const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, offset);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  });
}

/** Replaces the file whole or not at all, and returns its new version. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<string> {
  // Left to itself, `atomically` would make a missing folder anew, and replace a read-only file.
  await explained(`the folder ${dirname(path)}`, () => access(dirname(path), constants.W_OK));
  if (await fileState(path)) await explained(path, () => access(path, constants.W_OK));
  await explained(path, () => writeFile(path, bytes, { timeout: RETRY_MS }));
  return (await fileState(path))?.version ?? '';
}
