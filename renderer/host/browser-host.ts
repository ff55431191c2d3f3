import { createStore, get, keys, set, setMany } from 'idb-keyval';
import type { FileRef, Host } from '../../shared/host/host';
import type { Bytes } from '../../shared/maze/maze';
import { forEachPiece } from './pieces';

const SAMPLES = import.meta.glob<string>('../../mazes/*.dat', { query: '?raw', import: 'default', eager: true });
const IN_FOLDER = 'folder';
const DOWNLOAD = 'download';
const DOWNLOAD_LIFETIME_MS = 60_000;

/** The browser's storage is the Mazes folder, and an export is a download. */
export function browserHost(): Host {
  const folder = createStore('mazesolve-mazes', 'files');
  const changes = new BroadcastChannel('mazesolve-mazes');
  const lent = new Map<string, File>();
  let filled: Promise<void> | undefined;

  async function fillOnce(): Promise<void> {
    if ((await keys(folder)).length > 0) return;
    const entries = Object.entries(SAMPLES).map(([path, text]): [string, File] => {
      const name = path.slice(path.lastIndexOf('/') + 1);
      return [name, new File([text], name)];
    });
    await setMany(entries, folder);
  }

  function ready(): Promise<void> {
    filled ??= fillOnce();
    return filled;
  }

  function borrow(file: File): FileRef {
    const id = `lent-${lent.size}`;
    lent.set(id, file);
    return { id, name: file.name, isWritable: false };
  }

  async function fileOf({ id, name }: FileRef): Promise<File | undefined> {
    return id === IN_FOLDER ? get<File>(name, folder) : lent.get(id);
  }

  const versionOf = (file: File): string => `${file.lastModified}:${file.size}`;

  return {
    desktop: null,
    listMazes: () => ready().then(() => keys<string>(folder)),
    onMazesChanged: (listener) => new BroadcastChannel(changes.name).addEventListener('message', listener),
    folderFile: (name) => ready().then(() => ({ id: IN_FOLDER, name, isWritable: true })),
    droppedFile: async (file) => borrow(file),
    chooseFile: () => pickFile().then((file) => file && borrow(file)),
    chooseExportFile: async (name) => ({ id: DOWNLOAD, name, isWritable: true }),

    async fileState(ref) {
      const file = await fileOf(ref);
      return file ? { size: file.size, version: versionOf(file) } : null;
    },

    async read(ref, offset, length) {
      const file = (await fileOf(ref)) ?? new Blob();
      return new Uint8Array(await file.slice(offset, offset + length).arrayBuffer());
    },

    async write({ id, name }, bytes) {
      const file = new File(await inPieces(bytes), name);
      if (id === DOWNLOAD) {
        download(file);
      } else {
        await set(name, file, folder).catch((error: DOMException | null) => {
          throw new Error(`The browser's storage is full or turned off (${error?.name ?? 'refused'}).`);
        });
        changes.postMessage(name);
      }
      return versionOf(file);
    },
  };
}

/** Making a blob copies its bytes, so a large one is made a piece at a time. */
async function inPieces(bytes: Bytes): Promise<Blob[]> {
  const pieces: Blob[] = [];
  await forEachPiece(bytes, (piece) => pieces.push(new Blob([piece])));
  return pieces;
}

function pickFile(): Promise<File | null> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    for (const event of ['change', 'cancel']) input.addEventListener(event, () => resolve(input.files?.[0] ?? null));
    input.click();
  });
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
