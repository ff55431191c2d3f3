import { get, set } from 'idb-keyval';
import { isGeneratedFile } from '../../shared/host/file-names';
import type { FileRef, Host } from '../../shared/host/host';
import type { Bytes } from '../../shared/maze/maze';
import { ByteStore, type Entry } from './byte-store';
import { pickFiles } from './pick-files';
import { forEachPiece } from './pieces';

const BUNDLED = import.meta.glob<string>('../../mazes/*.dat', { query: '?raw', import: 'default', eager: true });
const SAMPLES = new Map(Object.entries(BUNDLED).map(([path, text]) => [path.slice(path.lastIndexOf('/') + 1), text]));
const IN_FOLDER = 'folder';
const DOWNLOAD = 'download';
const DOWNLOAD_LIFETIME_MS = 60_000;
/** Not a string, so never listed. */
const WAS_FILLED = ['was filled'];

/** The browser's storage is the Mazes folder, and an export is a download. */
export function browserHost(): Host {
  const folder = new ByteStore<null>('mazesolve-mazes', 'files');
  const changes = new BroadcastChannel('mazesolve-mazes');
  const lent = new Map<string, File>();
  let filled: Promise<void> | undefined;

  async function store(name: string, bytes: Bytes): Promise<string> {
    const { version } = await folder.write(name, null, bytes);
    changes.postMessage(name);
    return String(version);
  }

  /** Leaves alone any maze that has a sample's name. */
  async function restoreSamples(): Promise<void> {
    const names = await folder.names();
    for (const [name, text] of SAMPLES) if (!names.includes(name)) await store(name, new TextEncoder().encode(text));
  }

  async function fillOnce(): Promise<void> {
    if (await get(WAS_FILLED, folder.table)) return;
    const names = await folder.names();
    // Release 1 stored each maze as a File.
    for (const name of names) {
      const old: unknown = await folder.entry(name);
      if (old instanceof Blob) await store(name, new Uint8Array(await old.arrayBuffer()));
    }
    // A reload may have cut the first filling short.
    if (names.every((name) => SAMPLES.has(name))) await restoreSamples();
    await set(WAS_FILLED, true, folder.table);
  }

  function ready(): Promise<void> {
    filled ??= fillOnce().catch((error) => {
      filled = undefined;
      throw error;
    });
    return filled;
  }

  function borrow(file: File): FileRef {
    const id = `lent-${Date.now()}-${lent.size}`;
    lent.set(id, file);
    return { id, name: file.name, isWritable: false };
  }

  async function entryOf(name: string): Promise<Entry<null>> {
    const entry = await folder.entry(name);
    if (!entry) throw new Error('It is no longer there.');
    return entry;
  }

  async function remove(name: string): Promise<void> {
    await folder.remove(name);
    changes.postMessage(name);
  }

  return {
    desktop: null,
    listMazes: () => ready().then(() => folder.names()),
    onMazesChanged: (listener) => new BroadcastChannel(changes.name).addEventListener('message', listener),
    folderFile: (name) => ready().then(() => ({ id: IN_FOLDER, name, isWritable: true })),
    droppedFile: async (file) => borrow(file),
    chooseFile: () => pickFiles(false).then(([file]) => (file ? borrow(file) : null)),
    chooseExportFile: async (name) => ({ id: DOWNLOAD, name, isWritable: true }),
    fileBeside: async (_file, name) =>
      [...lent.values()]
        .filter((file) => file.name === name)
        .map(borrow)
        .at(-1) ?? null,

    async fileState({ id, name }) {
      const file = id === IN_FOLDER ? await folder.entry(name) : lent.get(id);
      return file
        ? { size: file.size, version: String(file instanceof File ? file.lastModified : file.version) }
        : null;
    },

    async read({ id, name }, offset, length) {
      const file = lent.get(id);
      if (file) return new Uint8Array(await file.slice(offset, offset + length).arrayBuffer());
      return folder.read(name, await entryOf(name), offset, length);
    },

    async write({ id, name }, bytes) {
      if (id === DOWNLOAD) return download(name, bytes).then(() => '');
      // Otherwise a browser may clear the mazes out when it is short of room.
      if (!isGeneratedFile(name)) void navigator.storage?.persist?.();
      return store(name, bytes);
    },

    savedMazes: {
      remove,
      restoreSamples,
      async rename(name, newName) {
        if (await folder.entry(newName)) throw new Error(`There is a ${newName} already.`);
        await store(newName, await folder.read(name, await entryOf(name)));
        await remove(name);
      },
    },
  };
}

async function download(name: string, bytes: Bytes): Promise<void> {
  // Making a blob copies its bytes, so a large one is made a piece at a time.
  const pieces: Blob[] = [];
  await forEachPiece(bytes, (piece) => pieces.push(new Blob([piece])));
  const href = URL.createObjectURL(new Blob(pieces));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
