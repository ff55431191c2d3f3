import {
  GENERATED_FILE,
  isGeneratedFile,
  refuseGeneratedFile,
  safeName,
  typedName,
} from '../../../shared/host/file-names';
import type { FileRef } from '../../../shared/host/host';
import type { Bytes } from '../../../shared/maze/maze';
import type { Doc } from '../doc-slice';
import { extensionOfDoc, FILE_IS_GONE, fileOf, fileStemOf } from '../doc-slice';
import type { Slice } from '../store';
import { bytesOf } from './doc-bytes';

export interface SaveSlice {
  /** The names of the files being written. A write is never cancelled. */
  writing: string[];
  /** True once the maze is safely in its file. */
  save(): Promise<boolean>;
  saveAs(): Promise<boolean>;
  writeGeneratedFile(bytes: Bytes): Promise<void>;
  /** Asks where a file is to go, and puts it there. */
  exportFile(suggestion: string, content: Bytes | string, onSaved?: () => void): Promise<void>;
  /** Gives a saved maze a new name. If it is the open one, that follows. */
  rename(name: string, newName: string): Promise<void>;
  /** Looks whether the open maze's file is still there. If not, Save writes it again. */
  noticeIfDeleted(): Promise<void>;
  /** Resolves when every write begun so far has ended. */
  writesFinished(): Promise<unknown>;
}

function keptIn(doc: Doc, file: FileRef, version: string): Doc {
  // A picture stays the backdrop of the maze that was read from it.
  const source = !doc.reading?.picture && { source: { file }, choices: {} };
  return { ...doc, ...source, name: file.name, origin: `saved as .${extensionOfDoc(doc)}`, home: { file, version } };
}

export const saveSlice: Slice<SaveSlice> = (set, get, { host, engine }) => {
  let queue: Promise<unknown> = Promise.resolve();
  let newestGenerated: Bytes | null = null;

  /** One write at a time, in order, so that the last one asked for is the one on disk. */
  function inTurn<Value>(name: string, write: () => Promise<Value>): Promise<Value | undefined> {
    set({ writing: [...get().writing, name] });
    const result = queue
      .then(() => get().attempt(`save ${name}`, write))
      .finally(() => set({ writing: get().writing.slice(1) }));
    queue = result;
    return result;
  }

  async function saveTo(file: FileRef, saving: Doc): Promise<boolean> {
    const { maze, editor } = saving;
    const isSaved = await inTurn(file.name, async () => {
      let revision: number;
      let bytes: Bytes;
      // A large maze is copied in pieces, and an edit between two of them would tear the copy.
      do {
        editor.finishStroke();
        revision = get().revision;
        bytes = await bytesOf(saving, engine);
      } while (revision !== get().revision);
      const savedVersion = editor.version;
      const version = await host.write(file, bytes);
      const { doc } = get();
      if (doc.maze === maze) set({ doc: { ...keptIn(doc, file, version), savedVersion } });
      // An earlier try may have failed under another name.
      if (get().notice?.doing?.startsWith('save ')) get().dismissNotice();
      return true;
    });
    return isSaved === true;
  }

  async function askForFolderFile(suggestion: string): Promise<FileRef | null> {
    const reply = await get().ask({
      title: 'Save as',
      text: 'The maze is kept in this browser, and listed under Load.',
      answers: ['Save'],
      name: suggestion,
    });
    if (!reply) return null;
    const file = await host.folderFile(typedName(reply.name, extensionOfDoc(get().doc)));
    if (isGeneratedFile(file.name) || !(await host.fileState(file))) return file;
    return (
      (await get().ask({
        title: `Replace ${file.name}?`,
        text: 'There is a maze of that name already.',
        answers: ['Replace'],
      })) && file
    );
  }

  return {
    writing: [],
    writesFinished: () => queue,

    async save() {
      const { maze } = get().doc;
      await queue;
      const { doc } = get();
      if (doc.maze !== maze) return false;
      if (!doc.home) return get().saveAs();
      const { file, version } = doc.home;
      const onDisk = await get().attempt(`save ${file.name}`, () => host.fileState(file));
      if (onDisk === undefined) return false;
      if (onDisk === null || onDisk.version === version) return saveTo(file, doc);
      const reply = await get().ask({
        title: `${file.name} has changed ${host.desktop ? 'on disk' : 'in another tab'}`,
        text: 'Something else changed it after you opened it. Overwriting loses those changes.',
        answers: ['Overwrite', 'Save as…'],
      });
      return reply !== null && (reply.answer === 'Overwrite' ? saveTo(file, doc) : get().saveAs());
    },

    async saveAs() {
      const { doc } = get();
      // A .dat file that is not the maze's home holds more than the maze, so it is not offered for overwriting.
      const isSpokenFor = !doc.home && /\.(dat|json)$/i.test(doc.name);
      const suggestion = safeName(
        isGeneratedFile(doc.name) ? 'My maze' : `${fileStemOf(doc)}${isSpokenFor ? ' edited' : ''}`,
        extensionOfDoc(doc),
      );
      const beside = doc.home?.file ?? fileOf(doc.source);
      const file = await get().attempt('save the maze', async () => {
        const chosen = await (host.desktop?.chooseSaveFile(suggestion, beside) ?? askForFolderFile(suggestion));
        if (chosen && doc.reading?.placement && chosen.name === doc.name && !doc.home)
          throw new Error('That is the name of the picture that this maze was read from. Choose another.');
        if (chosen) refuseGeneratedFile(chosen.name);
        return chosen;
      });
      return file ? saveTo(file, doc) : false;
    },

    async rename(name, newName) {
      const before = await host.fileState(await host.folderFile(name));
      await host.savedMazes?.rename(name, newName);
      const file = await host.folderFile(newName);
      const after = await host.fileState(file);
      const { doc } = get();
      if (!after || doc.home?.file.name !== name) return;
      // If another tab had changed it, Save must still ask.
      set({ doc: keptIn(doc, file, doc.home.version === before?.version ? after.version : '') });
    },

    async noticeIfDeleted() {
      const { home } = get().doc;
      const isGone = home && (await host.fileState(home.file).catch(() => undefined)) === null;
      const { doc } = get();
      if (isGone && doc.home === home) set({ doc: { ...doc, origin: FILE_IS_GONE } });
    },

    async exportFile(suggestion, content, onSaved) {
      const { source } = get().doc;
      const file = await get().attempt(`save ${suggestion}`, () => host.chooseExportFile(suggestion));
      if (!file) return;
      await inTurn(file.name, async () => {
        if (host.desktop && source && 'bytes' in source && file.name === source.name)
          throw new Error('That is the name of the picture that this maze was read from. Choose another.');
        await host.write(file, typeof content === 'string' ? new TextEncoder().encode(content) : content);
        onSaved?.();
        get().tell('done', `Exported ${file.name}`);
      });
    },

    async writeGeneratedFile(bytes) {
      newestGenerated = bytes;
      await inTurn(GENERATED_FILE, async () => {
        const newest = newestGenerated;
        newestGenerated = null;
        if (!newest) return;
        const file = await host.folderFile(GENERATED_FILE);
        const keptAs = await host.desktop?.keepIfEdited(file);
        if (keptAs)
          get().tell('news', `${GENERATED_FILE} was changed outside MazeSolve, so it is kept as “${keptAs}”.`);
        await host.write(file, newest);
      });
    },
  };
};
