import { transfer } from 'comlink';
import { fileSizeProblem, HEAD_BYTES } from '../../../shared/formats/file-size';
import type { Choices } from '../../../shared/formats/reading';
import { type Host, PIECE_BYTES } from '../../../shared/host/host';
import type { Bytes } from '../../../shared/maze/maze';
import { MAX_SQUARES } from '../../../shared/maze/size';
import { isPdf } from '../../../shared/pictures/files/picture-type';
import { decodeIfSvg } from '../../host/svg';
import type { Control, Engine } from '../../worker/engine';
import type { Read } from '../../worker/reading-jobs';
import type { PictureSource, Source } from '../doc-slice';

export function sourceName(source: Source): string {
  return 'file' in source ? source.file.name : 'name' in source ? source.name : 'Pasted maze';
}

export async function pastedPicture(picture: Blob): Promise<Source> {
  return { name: 'Pasted picture', bytes: new Uint8Array(await picture.arrayBuffer()) };
}

/** Bytes that need not be kept are given away, since a file may have too many to copy. */
export async function readBytes(bytes: Bytes, choices: Choices, engine: Engine, isKept: boolean = true): Promise<Read> {
  return engine('read', transfer({ bytes, decoded: await decodeIfSvg(bytes), choices }, isKept ? [] : [bytes.buffer]));
}

/** A PDF, or a page that was drawn from one, as the page that is now chosen. Null for anything else. */
export async function pdfPageOf(
  source: Source,
  bytes: Bytes,
  page: number,
  engine: Engine,
): Promise<PictureSource | null> {
  if ('bytes' in source && source.pdf?.page === page) return source;
  const pdf = ('bytes' in source && source.pdf?.bytes) || (isPdf(bytes) && bytes);
  if (!pdf) return null;
  const { png, pageCount } = await engine('pdfPage', { bytes: pdf, page });
  return { name: sourceName(source), bytes: png, pdf: { bytes: pdf, page, pageCount } };
}

export async function readSource(
  host: Host,
  source: Source,
  { signal, onProgress }: Required<Control>,
): Promise<{ bytes: Bytes; version: string }> {
  if ('bytes' in source) return { bytes: source.bytes, version: '' };
  if ('pasted' in source) {
    if (!/[\r\n]|[\]"],|<svg/.test(source.pasted.trim()))
      throw new Error('The text has fewer than two lines, so it is not a maze.');
    return { bytes: new TextEncoder().encode(source.pasted), version: '' };
  }

  const { file } = source;
  const state = await host.fileState(file);
  if (!state) throw new Error('There is no such file.');
  const problem = state.size > MAX_SQUARES && fileSizeProblem(state.size, await host.read(file, 0, HEAD_BYTES));
  if (problem) throw new Error(problem);

  const bytes = new Uint8Array(state.size);
  for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES) {
    signal.throwIfAborted();
    if (offset > 0) onProgress(offset / bytes.length);
    bytes.set(await host.read(file, offset, Math.min(PIECE_BYTES, bytes.length - offset)), offset);
  }
  if ((await host.fileState(file))?.version !== state.version)
    throw new Error('It changed while it was being read. Try again.');
  return { bytes, version: state.version };
}
