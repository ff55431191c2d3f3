import { open, stat } from 'node:fs/promises';
import type { FileState } from '../../shared/host/host';
import { messageOf } from '../../shared/maze/words';

const REASONS: Record<string, string> = {
  EACCES: 'Permission is denied',
  EPERM: 'Permission is denied',
  EROFS: 'The disk is read-only',
  ENOSPC: 'The disk is full',
  EDQUOT: 'Your share of the disk is full',
  EFBIG: 'The disk takes no file so large',
  EBUSY: 'Another program is using it',
  ENOENT: 'It is gone',
  ENOTDIR: 'It is not a folder',
  EISDIR: 'It is a folder',
};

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
