import type { Host } from '../../../shared/host/host';
import { type Bytes, hasTerrain, type Maze } from '../../../shared/maze/maze';
import { readText } from '../../../shared/text/read';
import { type Drawable, drawable } from '../../worker/drawable';
import type { Engine } from '../../worker/engine';
import { type Doc, FILE_IS_GONE, fileOf, newDoc } from '../doc-slice';
import { pictureFactsOf } from '../picture-slice';
import { noteRecipe } from '../recipe';
import type { Copy } from './copies';
import { readBytes } from './read-source';

/** A text of this many bytes is read in far less time than a worker takes to start. */
const SMALL_TEXT = 50_000;

/** Reads a maze that MazeSolve wrote itself, for the first screen. */
export async function readOwnText(bytes: Bytes, engine: Engine): Promise<Drawable> {
  if (bytes.length <= SMALL_TEXT) {
    const read = readText(bytes, {});
    if ('maze' in read) return drawable(read.maze, hasTerrain(read.maze));
  }
  const { opened, problem } = await readBytes(bytes, {}, engine, false);
  if (!opened) throw new Error(problem ?? undefined);
  return opened;
}

/** The maze as a tab left it. */
export async function docFromCopy(copy: Copy, bytes: Bytes, engine: Engine, host: Host): Promise<Doc> {
  const opened = await readOwnText(bytes, engine);
  const { name, source, choices, isUnsaved: wasUnsaved } = copy;
  const file = fileOf(source) ?? copy.home?.file;
  const isGone = file && !(await host.fileState(file).catch(() => null));
  // A picture is read again, to be the backdrop.
  const again = source && 'bytes' in source ? (await readBytes(source.bytes, choices, engine)).opened : null;
  // Another version may have read it onto other squares, and then the picture would not lie under this maze.
  const picture = again && haveSameSize(again.maze, opened.maze) ? again : null;
  const read = picture?.reading.picture;
  const facts = {
    name,
    choices,
    rules: copy.rules,
    reading: picture?.reading ?? null,
    isTrusted: copy.isTrusted ?? false,
    ...(copy.hasArrows && { hasArrows: true }),
    ...(read && { asRead: picture.maze }),
    source: isGone && !again ? null : source,
    // Without its picture, a maze must not be saved over the file that holds the two.
    home: isGone || (again && !picture) ? null : copy.home,
  };
  const doc = newDoc(
    opened,
    wasUnsaved
      ? { ...facts, origin: 'unsaved edits recovered', savedVersion: null }
      : { ...facts, origin: isGone && copy.home ? FILE_IS_GONE : copy.origin },
  );
  if (copy.recipe) noteRecipe(doc, copy.recipe);
  if (!read) return doc;
  return { ...doc, answer: await engine('answer', { maze: doc.maze, picture: pictureFactsOf(doc) }) };
}

function haveSameSize(one: Maze, other: Maze): boolean {
  return one.shape === other.shape && one.rows === other.rows && one.cols === other.cols;
}
