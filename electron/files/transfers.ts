import { basename, dirname } from 'node:path';
import type { BrowserWindow } from 'electron';
import * as v from 'valibot';
import { MAX_FILE_BYTES } from '../../shared/formats/file-size';
import { isGeneratedFile } from '../../shared/host/file-names';
import { PIECE_BYTES } from '../../shared/host/host';
import type { Bytes } from '../../shared/maze/maze';
import { answer } from '../ipc';
import type { Settings } from '../settings';
import { fileState, readPiece } from './disk';
import { keepIfEdited, rememberGenerated } from './generated-file';
import { grantedPath } from './grants';
import { writeWhole } from './write-whole';

const upTo = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit));

/** Moves the bytes of granted files between the disk and the page. */
export function setUpTransfers(window: BrowserWindow, settings: Settings): void {
  const arriving = new Map<string, { bytes: Bytes; filled: number }>();

  // Only what Prims-Generator writes may be replaced unasked, and it asks to keep an edited file first.
  let generatedPath: string | null = null;

  async function write(id: string, bytes: Bytes): Promise<string> {
    const path = grantedPath(id);
    // So that the next start knows where to clear up, should this write be killed.
    await settings.update({ lastWrittenFolder: dirname(path) }).catch(console.error);
    const version = await writeWhole(path, bytes);
    if (path === generatedPath) await rememberGenerated(path, bytes, settings).catch(console.error);
    generatedPath = null;
    return version;
  }

  answer(window, 'fileState', [v.string()], (id) => fileState(grantedPath(id)));
  answer(window, 'read', [v.string(), upTo(MAX_FILE_BYTES), upTo(PIECE_BYTES)], (id, offset, length) =>
    readPiece(grantedPath(id), offset, length),
  );
  answer(
    window,
    'writePiece',
    [v.string(), v.instance(Uint8Array), upTo(MAX_FILE_BYTES), upTo(MAX_FILE_BYTES)],
    (id, piece, offset, total) => {
      const path = grantedPath(id);
      if (offset === 0) arriving.set(path, { bytes: new Uint8Array(total), filled: 0 });
      const file = arriving.get(path);
      if (file?.filled !== offset) throw new Error('A piece of the file went missing.');
      file.bytes.set(piece, offset);
      file.filled += piece.length;
      if (file.filled < file.bytes.length) return null;
      arriving.delete(path);
      return write(id, file.bytes);
    },
  );
  answer(window, 'keepIfEdited', [v.string()], (id) => {
    const path = grantedPath(id);
    generatedPath = isGeneratedFile(basename(path)) ? path : null;
    return generatedPath && keepIfEdited(path, settings);
  });
}
