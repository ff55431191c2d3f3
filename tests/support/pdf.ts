import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

async function withPdf(bytes, use) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  try {
    return await use(pdf);
  } finally {
    await pdf.destroy();
  }
}

/** The text of each page, as PDF.js reads it. */
export const pagesOf = (bytes) =>
  withPdf(bytes, (pdf) =>
    Promise.all(
      Array.from({ length: pdf.numPages }, async (_, index) => {
        const { items } = await (await pdf.getPage(index + 1)).getTextContent();
        return items.map(({ str, hasEOL }) => str + (hasEOL ? '\n' : '')).join('');
      }),
    ),
  );

/** A page as PDF.js draws it, at three pixels a point. The first is page 1. */
export const drawnPage = (bytes, number) =>
  withPdf(bytes, async (pdf) => {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: 3 });
    const { canvas, context } = pdf.canvasFactory.create(viewport.width, viewport.height);
    await page.render({ canvas, viewport }).promise;
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    return {
      png: new Uint8Array(await canvas.encode('png')),
      width,
      height,
      greyAt: (x, y) => data[4 * (Math.round(y) * width + Math.round(x)) + 1],
    };
  });
