import { hasOpening } from '../../shared/drawing/ends';
import { Editor } from '../../shared/editing/editor';
import type { Choices, Reading } from '../../shared/formats/reading';
import { extensionOf, stemOf } from '../../shared/host/file-names';
import type { FileRef } from '../../shared/host/host';
import type { Bytes, Maze } from '../../shared/maze/maze';
import { isGrid, OPEN, WALL } from '../../shared/maze/maze';
import { Layers } from '../../shared/overview/layers';
import type { Rules } from '../../shared/solvers/rules';
import type { Drawable } from '../worker/drawable';
import type { Answer } from '../worker/reading-jobs';
import type { AppState, Slice } from './store';
import type { TaskOptions, TaskTools } from './task-slice';

/** Where a maze's bytes came from, so that they can be read again another way. */
export type Source = { file: FileRef } | { pasted: string } | PictureSource;

/** A picture stays in memory. For a PDF, `bytes` is one page of it, as a PNG. */
export interface PictureSource {
  name: string;
  bytes: Bytes;
  pdf?: { bytes: Bytes; page: number; pageCount: number };
}

/** The open maze. */
export interface Doc {
  /** Edits change it in place, and count up the store's `revision`. */
  maze: Maze;
  layers: Layers;
  editor: Editor;
  /** The editor's version when the maze was last saved or opened. */
  savedVersion: object | null;
  name: string;
  /** How it was made or read, for the status line. */
  origin: string;
  hasTerrain: boolean;
  /** Its ends were made as openings in the border. */
  hasArrows: boolean;
  source: Source | null;
  choices: Choices;
  reading: Reading | null;
  /** For a picture: its maze and its answer as they were read, and whether the user has waved its doubts away. */
  asRead: Maze | null;
  answer: Answer;
  isTrusted: boolean;
  /** Rules that come with the maze, as a scenario's do. They overrule the user's. */
  rules?: Partial<Rules>;
  /** It was made to go on with a lesson, whose settings therefore hold for it too. */
  continuesLesson?: boolean;
  /** The file that Save may write without asking for a name, as it was when last seen. */
  home: { file: FileRef; version: string } | null;
}

/** The origin of a maze whose file was deleted while it was open. */
export const FILE_IS_GONE = 'its file is gone';

export function newDoc(
  { maze, overview, hasTerrain }: Drawable,
  facts: Pick<Doc, 'name' | 'origin'> & Partial<Doc>,
): Doc {
  const layers = new Layers(maze, null, overview);
  const editor = new Editor(maze, layers);
  const blanks = {
    hasTerrain,
    hasArrows: !isGrid(maze) && hasOpening(maze),
    source: null,
    choices: {},
    reading: null,
    asRead: facts.reading?.picture ? unmended(maze, facts.reading.saved?.mended ?? []) : null,
    answer: { route: null, doubts: [] },
    isTrusted: false,
    home: null,
  };
  return { maze, layers, editor, savedVersion: editor.version, ...blanks, ...facts };
}

function unmended(maze: Maze, mended: number[]): Maze {
  const squares = maze.squares.slice();
  for (const square of mended) squares[square] = squares[square] === WALL ? OPEN : WALL;
  return { ...maze, squares };
}

/** A free-form maze is saved together with its picture. */
export function isSavedWithPicture({ reading, source }: Pick<Doc, 'reading' | 'source'>): boolean {
  return reading?.picture?.kind === 'free-form' && source !== null && 'bytes' in source;
}

/** Undefined for what was pasted, is kept in memory, or was never read. */
export function fileOf(source: Source | null): FileRef | undefined {
  return source && 'file' in source ? source.file : undefined;
}

export function fileStemOf({ name, home, choices: { page = 1, picture } }: Doc): string {
  // One file may hold many mazes, which must not be offered one name.
  const at = picture?.at && `at ${Math.round(picture.at.x)},${Math.round(picture.at.y)}`;
  return [stemOf(name), ...(home ? [] : [page > 1 && `page ${page}`, at])].filter(Boolean).join(' ');
}

export function extensionOfDoc(doc: Pick<Doc, 'maze' | 'reading' | 'source'>): string {
  return isSavedWithPicture(doc) ? 'json' : extensionOf(doc.maze);
}

export function isUnsaved({ doc }: { doc: Doc }): boolean {
  return doc.editor.version !== doc.savedVersion;
}

export function hasWorkAtRisk(state: AppState): boolean {
  return isUnsaved(state) || state.writing.length > 0;
}

export interface DocSlice {
  doc: Doc;
  revision: number;
  /** A maze that was read from a picture is shown on that picture. */
  showsPicture: boolean;
  /** The maze that Undo brings back once an Open has no edits left, or that Redo opens again. */
  swapped: { doc: Doc; by: 'undo' } | { doc: Doc; by: 'redo'; from: Editor['version'] } | null;
  /** Brings the copy that the next start reopens up to date. */
  finishCopy(): Promise<void>;
  /** Whether the next start would bring back the maze just as it is. */
  isCopyCurrent(): boolean;
  /** Asks about unsaved edits, and says whether the maze may go. */
  mayDiscard(): Promise<boolean>;
  /** Every way to a new maze starts here: it asks about unsaved edits, then runs `work`, which calls `show`. */
  replaceMaze(options: TaskOptions, work: (tools: TaskTools) => Promise<void>): Promise<void>;
  show(doc: Doc, swapped?: DocSlice['swapped']): void;
}

/** The picture that Undo brings back, if what it brings back is one. */
export function pictureBehind({ swapped }: DocSlice): Doc | null {
  return swapped?.by === 'undo' && swapped.doc.reading?.picture ? swapped.doc : null;
}

/** A photograph may be in no file, so Undo brings it back however many mazes are made after it. */
function pictureToKeep(state: DocSlice): DocSlice['swapped'] {
  if (state.doc.reading?.picture) return { doc: state.doc, by: 'undo' };
  return pictureBehind(state) ? state.swapped : null;
}

export const docSlice: Slice<DocSlice> = (set, get, { firstDoc }) => ({
  doc: firstDoc,
  revision: 0,
  showsPicture: true,
  swapped: null,
  finishCopy: async () => {},
  isCopyCurrent: () => false,

  async mayDiscard() {
    // Again after a save, since edits can go on while a large file is written.
    while (isUnsaved(get())) {
      const title = `Save the changes to ${get().doc.name}?`;
      const reply = await get().ask({ title, text: 'They will be lost otherwise.', answers: ["Don't save", 'Save'] });
      if (reply?.answer !== 'Save') return reply !== null;
      if (!(await get().save())) return false;
    }
    return true;
  },

  async replaceMaze(options, work) {
    if (isUnsaved(get()) && !(await get().mayDiscard())) return;
    // The run on show stays until there is a new maze, as there may be none.
    get().cancel('search');
    set({ notice: null, reviewing: null });
    await get().startTask('maze', options, work);
  },

  show(doc, swapped = pictureToKeep(get())) {
    // Whoever went to another tab while the maze was on its way stays there.
    const { mode, tasks } = get();
    if (!mode.showsMaze && (tasks.maze?.mode ?? mode) === mode) get().openMode();
    get().cancel('answer');
    const fresh = { search: null, ownRun: null, reviewing: null, answer: null, showsPicture: true, showsAnswer: true };
    set({ doc, swapped, revision: get().revision + 1, ...fresh });
    if (doc.editor.changeCount > 0) get().refreshAnswer();
    get().mazeChanged();
  },
});
