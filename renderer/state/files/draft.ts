import { del, get, set } from 'idb-keyval';
import type { Bytes } from '../../../shared/maze/maze';
import type { Engine } from '../../worker/engine';
import { type Doc, isUnsaved, newDoc } from '../doc-slice';
import type { AppStore } from '../store';

/** Unsaved edits, as a .dat file in the page's own storage, so that a crash does not lose them. */
interface Draft {
  name: string;
  bytes: Bytes;
}

const KEY = 'mazesolve-draft';
const MAX_DRAFT_SQUARES = 25_000_000;
const QUIET_MS = 400;

export function forgetDraft(): Promise<void> {
  return del(KEY);
}

export function keepDrafts(store: AppStore, engine: Engine): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function writeDraft(): Promise<void> {
    const { doc, revision } = store.getState();
    if (doc.maze.rows * doc.maze.cols > MAX_DRAFT_SQUARES) return;
    const draft: Draft = { name: doc.name, bytes: await engine('write', { maze: doc.maze }) };
    if (store.getState().revision === revision && isUnsaved(store.getState())) await set(KEY, draft);
  }

  let wasUnsaved = isUnsaved(store.getState());
  store.subscribe((state, before) => {
    if (state.revision === before.revision && state.doc === before.doc) return;
    clearTimeout(timer);
    // A draft is a second line of defence: without one, Save and its question work as ever.
    if (isUnsaved(state)) timer = setTimeout(() => writeDraft().catch(console.warn), QUIET_MS);
    else if (wasUnsaved) forgetDraft().catch(console.warn);
    wasUnsaved = isUnsaved(state);
  });
}

export async function recoverDraft(engine: Engine): Promise<Doc | null> {
  const draft = await get<Draft>(KEY).catch(() => undefined);
  const opened = draft && (await engine('read', { bytes: draft.bytes, choices: {} })).opened;
  if (!opened) return null;
  return newDoc(opened, {
    name: draft.name,
    origin: 'unsaved edits recovered',
    savedVersion: null,
    reading: opened.reading,
  });
}
