import type { Host } from '../../../shared/host/host';
import type { Bytes } from '../../../shared/maze/maze';
import { messageOf } from '../../../shared/maze/words';
import type { Engine } from '../../worker/engine';
import { type Doc, isUnsaved, newDoc } from '../doc-slice';
import type { AppStore } from '../store';
import type { Copies, Copy } from './copies';
import { readBytes } from './read-source';

/** A larger maze is copied only while it has unsaved edits. */
const MOST_SQUARES_REOPENED = 25_000_000;
const QUIET_MS = 400;
/** Unbroken drawing is copied this often, or less often if copying takes long. */
const LONGEST_WAIT_MS = 2000;

/** The maze as a tab left it. */
export async function docFromCopy(copy: Copy, bytes: Bytes, engine: Engine, host: Host): Promise<Doc> {
  const { opened, problem } = await engine('read', { bytes, choices: {} });
  if (!opened) throw new Error(problem ?? undefined);
  const { name, source, choices, isUnsaved: wasUnsaved } = copy;
  const isGone = source && 'file' in source && !(await host.fileState(source.file).catch(() => null));
  // A picture is read again, to be the backdrop.
  const picture =
    source && 'bytes' in source ? (await readBytes(source.bytes, choices, engine)).opened?.reading : undefined;
  const facts = {
    name,
    choices,
    reading: picture ?? null,
    source: isGone ? null : source,
    home: isGone ? null : copy.home,
  };
  return newDoc(
    opened,
    wasUnsaved
      ? { ...facts, origin: 'unsaved edits recovered', savedVersion: null }
      : { ...facts, origin: copy.origin },
  );
}

/** Keeps the copy up to date. Returns what to call as the window closes: the last word, with any unsaved edits let go. */
export function keepCopy(store: AppStore, engine: Engine, copies: Copies): () => Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();
  let dueSince: number | null = null;
  let lastDuration = 0;
  let hasComplained = false;

  async function write(isClosing: boolean): Promise<void> {
    const state = store.getState();
    const { maze, name, origin, source, choices, home } = state.doc;
    const copy = { name, origin, source, choices, home, isUnsaved: isUnsaved(state) };
    if (copy.isUnsaved ? isClosing : maze.squares.length > MOST_SQUARES_REOPENED) return copies.forget();
    const began = performance.now();
    if (source && 'file' in source) await state.host.desktop?.rememberFile(source.file).catch(console.warn);
    await copies.write(copy, await engine('write', { maze }));
    lastDuration = performance.now() - began;
  }

  function writeNow(isClosing: boolean = false): Promise<void> {
    clearTimeout(timer);
    dueSince = null;
    queue = queue
      .then(() => write(isClosing))
      .catch((error) => {
        if (hasComplained || !isUnsaved(store.getState())) return;
        hasComplained = true;
        store.getState().tell('problem', `Could not keep a copy of your edits in case of a crash. ${messageOf(error)}`);
      });
    return queue;
  }

  let wasUnsaved = isUnsaved(store.getState());
  store.subscribe((state, before) => {
    if (state.revision === before.revision && state.doc === before.doc) return;
    // Edits that were saved or let go must not come back.
    const isSettled = wasUnsaved && !isUnsaved(state);
    wasUnsaved = isUnsaved(state);
    dueSince ??= performance.now();
    clearTimeout(timer);
    const isOverdue = performance.now() - dueSince > Math.max(LONGEST_WAIT_MS, 4 * lastDuration);
    if (isSettled || isOverdue) void writeNow();
    else timer = setTimeout(writeNow, QUIET_MS);
  });
  return () => (dueSince === null && !isUnsaved(store.getState()) ? queue : writeNow(true));
}
