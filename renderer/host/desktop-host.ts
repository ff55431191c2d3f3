import { type Bridge, type Host, PIECE_BYTES } from '../../shared/host/host';

export function desktopHost(bridge: Bridge): Host {
  return {
    ...bridge,
    desktop: bridge,
    async write(file, bytes) {
      for (let offset = 0; ; offset += PIECE_BYTES) {
        const version = await bridge.writePiece(file, bytes.slice(offset, offset + PIECE_BYTES), offset, bytes.length);
        if (version !== null) return version;
      }
    },
  };
}
