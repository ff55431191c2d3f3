import { PIECE_BYTES } from '../../shared/host/host';
import type { Bytes } from '../../shared/maze/maze';

/** Works through a large array, and lets the window draw and take input between the pieces. */
export async function forEachPiece(bytes: Bytes, each: (piece: Bytes, offset: number) => void): Promise<void> {
  for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES) {
    if (offset > 0) await nextTask();
    each(bytes.subarray(offset, offset + PIECE_BYTES), offset);
  }
}

/** A timer would do, but is slowed to one a second in a window that is out of sight. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
