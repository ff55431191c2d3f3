import type { Context } from '../shared/drawing/to-canvas';
import type { Bytes } from '../shared/maze/maze';
import type { PdfPage } from '../shared/pictures/files/pdf-page';
import { canvases } from './canvases';
import { nodePlatform } from './platform';

/** PDF.js is loaded only now. The first page is 1. */
export async function pdfPageOf(bytes: Bytes, number: number): Promise<PdfPage> {
  // It expects these of a browser, and they must come from the same library as the canvas that it draws on.
  const { DOMMatrix, ImageData, Path2D } = canvases();
  Object.assign(globalThis, { DOMMatrix, ImageData, Path2D });
  const { drawPdfPage } = await import('../shared/pictures/files/pdf-page');
  return drawPdfPage(bytes, number, { ...nodePlatform, newCanvas });
}

/**
 * PDF.js sets the default font on every canvas, though it draws a PDF's own fonts as shapes. The first font that is set
 * has the system's fonts searched, which takes longer than drawing the page, so only a change is passed on.
 */
function newCanvas(width: number, height: number): Context {
  const context = nodePlatform.newCanvas(width, height);
  const native = Object.getPrototypeOf(context);
  return Object.defineProperty(context, 'font', {
    get: () => Reflect.get(native, 'font', context),
    set: (font) => font === context.font || Reflect.set(native, 'font', font, context),
  });
}
