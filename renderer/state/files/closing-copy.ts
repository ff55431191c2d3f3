// A page that is closing gets no time to finish a write to its database. Local storage is written at once.
import type { Bytes } from '../../../shared/maze/maze';
import type { Copy } from './copies';

const PREFIX = 'mazesolve-last-word:';

export interface ClosingCopy {
  key: string;
  /** Without the picture that it may have been read from, which is too large. */
  copy: Copy;
  text: string;
}

// Local storage can be full or turned off. The copy in the database then stands, a moment older.

export function writeClosingCopy(key: string, copy: Copy, bytes: Bytes): void {
  const source = copy.source && 'file' in copy.source ? copy.source : null;
  const closing: ClosingCopy = { key, copy: { ...copy, source }, text: new TextDecoder().decode(bytes) };
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(closing));
  } catch {}
}

export function closingCopies(): ClosingCopy[] {
  try {
    return Object.entries(localStorage).flatMap(([name, value]) => (name.startsWith(PREFIX) ? JSON.parse(value) : []));
  } catch {
    return [];
  }
}

export function dropClosingCopy(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {}
}
