import { createRequire } from 'node:module';

/** Kept out of the library's exports, as these types would make its users install Node's. */
export type Canvases = typeof import('@napi-rs/canvas');

/** Loaded only for a picture, as it takes longer than solving a small maze does. */
export const canvases = (): Canvases => createRequire(import.meta.url)('@napi-rs/canvas');

/** Listing the installed fonts takes as long as reading a small picture. Text still finds them, by name or by letter. */
export function skipFontList(): void {
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
}
