import { writeMaze } from '../../../shared/text/write';
import type { Engine } from '../../worker/engine';
import { pictureBehind } from '../doc-slice';
import type { AppStore } from '../store';
import type { Copies } from './copies';
import { copyOf } from './keep-copy';
import { docFromCopy } from './recovery';

/** Keeps the picture that Undo would bring back over a restart. It may be in no file, and a phone reloads a page unasked. */
export function keepPicture(store: AppStore, engine: Engine, copies: Copies): void {
  async function restore(): Promise<void> {
    const kept = await copies.readPicture();
    if (!kept) return;
    const doc = await docFromCopy(kept.copy, kept.bytes, engine, store.getState().host);
    // Whatever was opened meanwhile has its own step to undo.
    if (!store.getState().swapped) store.setState({ swapped: { doc, by: 'undo' } });
  }
  // Like the maze's own copy, it is a second chance, and its failure must not get in the way of other work.
  restore().catch(console.warn);

  let queue = Promise.resolve();
  store.subscribe((state, before) => {
    if (state.swapped === before.swapped) return;
    const picture = pictureBehind(state);
    queue = queue
      .then(() => (picture ? copies.writePicture(copyOf(picture), writeMaze(picture.maze)) : copies.forgetPicture()))
      .catch(console.warn);
  });
}
