import type { Host } from '../../../shared/host/host';
import { messageOf } from '../../../shared/maze/words';
import { writeMaze } from '../../../shared/text/write';
import { beforeLeaving } from '../../host/session';
import type { Engine } from '../../worker/engine';
import { type Doc, fileOf, isUnsaved } from '../doc-slice';
import { recipeOf } from '../recipe';
import type { AppState, AppStore } from '../store';
import type { Copies, Copy } from './copies';
import { readSource } from './read-source';

/** A larger maze is copied only while it has unsaved edits. */
const MOST_SQUARES_REOPENED = 25_000_000;
/** What fits into local storage, and is quick enough to write as the page goes. */
const MOST_SQUARES_AT_ONCE = 2_000_000;
const QUIET_MS = 400;
/** Unbroken drawing is copied this often, or less often if copying takes long. */
const LONGEST_WAIT_MS = 2000;

export function copyOf(doc: Doc): Copy {
  const { name, origin, source, choices, home, rules, isTrusted, hasArrows } = doc;
  return {
    name,
    origin,
    source,
    choices,
    home,
    rules,
    isTrusted,
    hasArrows,
    recipe: recipeOf(doc),
    isUnsaved: isUnsaved({ doc }),
  };
}

/** Keeps the copy up to date. `finishCopy` writes the final one as the window closes, without edits that the user chose not to save. */
export function keepCopy(
  store: AppStore,
  engine: Engine,
  copies: Copies,
): Pick<AppState, 'finishCopy' | 'isCopyCurrent'> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();
  let dueSince: number | null = null;
  let lastDuration = 0;
  let hasComplained = false;
  let hasFailed = false;
  let writesUnderWay = 0;

  async function write(isClosing: boolean): Promise<void> {
    const state = store.getState();
    const { maze, source } = state.doc;
    const copy = copyOf(state.doc);
    if (maze.squares.length > MOST_SQUARES_REOPENED && (isClosing || !copy.isUnsaved)) return copies.forget();
    if (isClosing && copy.isUnsaved) return letEditsGo(copy, state.host);
    const began = performance.now();
    const file = fileOf(source);
    if (file) await state.host.desktop?.rememberFile(file).catch(console.warn);
    await copies.write(copy, await engine('write', { maze }));
    lastDuration = performance.now() - began;
  }

  /** The next start shows the maze as its file has it, if it has one. */
  async function letEditsGo(copy: Copy, host: Host): Promise<void> {
    const { home, source } = copy;
    const control = { signal: new AbortController().signal, onProgress: () => {} };
    const saved = home && fileOf(source) && (await readSource(host, home, control).catch(() => null));
    if (!saved) return copies.forget();
    await copies.write({ ...copy, origin: 'as it was last saved', recipe: undefined, isUnsaved: false }, saved.bytes);
  }

  function writeNow(isClosing: boolean = false): Promise<void> {
    clearTimeout(timer);
    dueSince = null;
    writesUnderWay++;
    queue = queue
      .then(() => write(isClosing).finally(() => writesUnderWay--))
      .then(() => {
        hasFailed = false;
        if (writesUnderWay === 0) copies.withdrawClosingCopy();
      })
      .catch((error) => {
        hasFailed = true;
        if (hasComplained || !isUnsaved(store.getState())) return;
        hasComplained = true;
        store.getState().tell('problem', `Could not keep a copy of your edits in case of a crash. ${messageOf(error)}`);
      });
    return queue;
  }

  function copyAtOnce(): void {
    if (dueSince === null && writesUnderWay === 0) return;
    const state = store.getState();
    const { maze } = state.doc;
    if (maze.squares.length <= MOST_SQUARES_AT_ONCE) copies.writeAtOnce(copyOf(state.doc), writeMaze(maze));
    if (dueSince !== null) void writeNow();
  }
  addEventListener('beforeunload', copyAtOnce);
  beforeLeaving(copyAtOnce);

  let wasUnsaved = isUnsaved(store.getState());
  store.subscribe((state, before) => {
    if (state.revision === before.revision && state.doc === before.doc) return;
    // Edits that were saved or let go must not come back.
    const isSettled = wasUnsaved && !isUnsaved(state);
    wasUnsaved = isUnsaved(state);
    dueSince ??= performance.now();
    clearTimeout(timer);
    const isOverdue = performance.now() - dueSince > Math.max(LONGEST_WAIT_MS, 4 * lastDuration);
    // The copy that is written as the page closes has no room for a picture.
    const isNewPicture = state.doc.source !== before.doc.source && state.doc.reading?.picture;
    if (isSettled || isOverdue || isNewPicture) void writeNow();
    else timer = setTimeout(writeNow, QUIET_MS);
  });
  return {
    finishCopy: () => (dueSince === null && !isUnsaved(store.getState()) ? queue : writeNow(true)),
    isCopyCurrent: () => dueSince === null && writesUnderWay === 0 && !hasFailed,
  };
}
