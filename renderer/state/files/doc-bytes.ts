import type { Bytes } from '../../../shared/maze/maze';
import type { Engine } from '../../worker/engine';
import { type Doc, isSavedWithPicture } from '../doc-slice';
import { endDoubtsOf, mendedIn } from '../picture-slice';

/** The file that holds a maze. That of free-form corridors holds their picture too. */
export function bytesOf(doc: Doc, engine: Engine): Promise<Bytes> {
  const { maze, source, reading, isTrusted } = doc;
  if (!isSavedWithPicture(doc) || !source || !('bytes' in source) || !reading?.picture || !reading.placement)
    return engine('write', { maze });
  const { backdrop: _, mazes: __, ...read } = reading.picture;
  const facts = { ...read, endDoubts: endDoubtsOf(doc), unsure: isTrusted ? [] : read.unsure };
  return engine('writePicture', {
    maze,
    bytes: source.bytes,
    placement: reading.placement,
    reading: facts,
    mended: mendedIn(doc),
    choices: doc.choices.picture,
  });
}
