// Draws a page of a PDF, which is then read as any picture is. PDF.js is large, so import this only for a PDF.
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Platform } from '../../drawing/platform';
import type { Context } from '../../drawing/to-canvas';
import { NotAMaze } from '../../formats/reading';
import type { Bytes } from '../../maze/maze';
import { MAX_SQUARES } from '../../maze/size';
import { plural } from '../../maze/words';
// With this loaded, PDF.js works on the calling thread, and starts no worker of its own.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';

export interface PdfPage {
  context: Context;
  pageCount: number;
}

interface Surface {
  canvas: Context['canvas'];
  context: Context;
}

/** In pixels. It is about 200 to the inch on A4, at which a hairline still shows. */
const LONGER_SIDE = 2400;

/** The first page is 1. */
export async function drawPdfPage(bytes: Bytes, number: number, platform: Platform): Promise<PdfPage> {
  const loading = getDocument({
    data: new Uint8Array(bytes),
    verbosity: 0,
    maxImageSize: MAX_SQUARES,
    // A worker has no document to load fonts into, and the window may neither fetch nor compile code.
    disableFontFace: true,
    useWorkerFetch: false,
    useWasm: false,
    isEvalSupported: false,
    CanvasFactory: canvasFactoryOf(platform),
    FilterFactory: NoFilters,
  });
  try {
    const pdf = await loading.promise;
    if (number > pdf.numPages)
      throw new NotAMaze(`This PDF has ${plural(pdf.numPages, 'page')}, so there is no page ${number}.`);
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: LONGER_SIDE / Math.max(width, height) });
    const context = platform.newCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
    // A page that is drawn for printing does not wait for animation frames.
    await page.render({ canvas: context.canvas as HTMLCanvasElement, viewport, intent: 'print' }).promise;
    return { context, pageCount: pdf.numPages };
  } catch (error) {
    if (error instanceof NotAMaze) throw error;
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new NotAMaze(
      isLocked ? 'This PDF needs a password. Open a copy that has none.' : 'This PDF is damaged or cut short.',
      { cause: error },
    );
  } finally {
    await loading.destroy();
  }
}

function canvasFactoryOf(platform: Platform): object {
  return class {
    create(width: number, height: number): Surface {
      const context = platform.newCanvas(width, height);
      return { canvas: context.canvas, context };
    }

    reset({ canvas }: Surface, width: number, height: number): void {
      Object.assign(canvas, { width, height });
    }

    /** The garbage collector sees to it. */
    destroy(): void {}
  };
}

/** PDF.js makes its colour filters as SVG in a document, which neither a worker nor Node has. */
class NoFilters {
  addFilter = noFilter;
  addAlphaFilter = noFilter;
  addLuminosityFilter = noFilter;
  destroy(): void {}
}

function noFilter(): string {
  return 'none';
}
