import type { Bitmap, Platform } from '../shared/drawing/platform';
import { enlargedSvg } from '../shared/drawing/svg-size';
import type { Context } from '../shared/drawing/to-canvas';
import { pictureTypeOf } from '../shared/pictures/files/picture-type';
import { type Canvases, canvases } from './canvases';

/** Draws and decodes in Node. */
export const nodePlatform: Platform = {
  hasTruePixels: true,

  newCanvas: (width, height) => canvases().createCanvas(width, height).getContext('2d') as unknown as Context,

  moreFonts: () =>
    canvases()
      .GlobalFonts.families.map(({ family }) => `, "${family}"`)
      .join(''),

  async encodePng(context) {
    return new Uint8Array(await (context.canvas as unknown as InstanceType<Canvases['Canvas']>).encode('png'));
  },

  async decode(bytes) {
    const svg = pictureTypeOf(bytes)?.type === 'svg' ? enlargedSvg(bytes) : null;
    const image = await canvases().loadImage(
      svg ? Buffer.from(svg) : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    );
    return image as unknown as Bitmap;
  },
};
