import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { explained, fileState, readPiece } from '../electron/files/disk';
import { fileSizeProblem, HEAD_BYTES } from '../shared/formats/file-size';
import type { Bytes } from '../shared/maze/maze';
import { protectInput } from './replacing';

export const STANDARD_INPUT = '-';

export async function readInput(path: string): Promise<Bytes> {
  if (path === STANDARD_INPUT) {
    if (process.stdin.isTTY) throw new Error('Name a file, or pipe one in.');
    protectInput(process.stdin.fd);
    return new Uint8Array(await buffer(process.stdin));
  }
  // A pipe has no size.
  const { size = 0 } = (await fileState(path).catch(() => null)) ?? {};
  const problem = size > HEAD_BYTES && fileSizeProblem(size, await readPiece(path, 0, HEAD_BYTES));
  if (problem) throw new Error(`${path}: ${problem}`);
  const bytes = await explained(path, () =>
    readFile(path).catch((error) =>
      Promise.reject(error.code === 'ENOENT' ? new Error(`There is no file ${path}.`) : error),
    ),
  );
  protectInput(path);
  return bytes;
}
