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
  return drawPdfPage(bytes, number, nodePlatform);
}
