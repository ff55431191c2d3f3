import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { FileRef } from '../../shared/host/host';

const pathOfId = new Map<string, string>();
const idOfPath = new Map<string, string>();

/** Lets the page use one file: one in the Mazes folder, or one that the user picked. */
export function grant(path: string, id: string = idOfPath.get(path) ?? randomUUID()): FileRef {
  idOfPath.set(path, id);
  pathOfId.set(id, path);
  return { id, name: basename(path), isWritable: true };
}

export function grantedPath(id: string): string {
  const path = pathOfId.get(id);
  if (path === undefined) throw new Error('That file was never opened.');
  return path;
}
