import welcome from '../../mazes/welcome.dat?raw';
import type { Host } from '../../shared/host/host';
import { messageOf, plural } from '../../shared/maze/words';
import { type Doc, newDoc } from '../state/doc-slice';
import type { Copies } from '../state/files/copies';
import { docFromCopy, readOwnText } from '../state/files/recovery';
import { SAMPLE } from '../state/sample';
import type { Engine } from '../worker/engine';

async function sampleDoc(engine: Engine): Promise<Doc> {
  const opened = await readOwnText(new TextEncoder().encode(welcome), engine);
  return newDoc(opened, { name: 'welcome.dat', origin: SAMPLE });
}

/** The maze that was on the screen last time, or else the sample, and anything to say about that. */
export async function firstDoc(engine: Engine, host: Host, copies: Copies): Promise<{ doc: Doc; news: string | null }> {
  // With no storage there is no copy either.
  const adopted = await copies.adopt().catch(() => null);
  if (!adopted) return { doc: await sampleDoc(engine), news: null };
  const { copy, bytes, othersLeft } = adopted;
  try {
    const news = `${plural(othersLeft, 'more maze')} had unsaved edits. Each new tab, or the next start, brings one back.`;
    return { doc: await docFromCopy(copy, bytes, engine, host), news: othersLeft > 0 ? news : null };
  } catch (error) {
    if (copy.isUnsaved) copies.disown();
    return { doc: await sampleDoc(engine), news: `Could not reopen ${copy.name}. ${messageOf(error)}` };
  }
}
