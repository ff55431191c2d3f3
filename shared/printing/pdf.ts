import * as fontkit from '@cantoo/fontkit';
import { PDFDocument, type PDFFont, type PDFPage, rgb } from '@cantoo/pdf-lib';
import { zlibSync } from 'fflate';
import { BASELINE, type Item, type Text } from '../drawing/drawing';
import { fontBytes, fontFor } from '../drawing/fonts';
import { channelsOf } from '../drawing/theme';
import type { Bytes } from '../maze/maze';
import type { OnProgress } from '../recording/board';
import type { Pages } from './page';

/** Lines are written in whole twentieths of a point, which is finer than a press prints and keeps the file small. */
const GRAIN = 20;

/** Vector, with its fonts embedded. The same pages always give the same bytes. */
export async function toPdf({ title, paper, pages }: Pages, onProgress?: OnProgress): Promise<Bytes> {
  fontFor(title);
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.registerFontkit(fontkit as never);
  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.setCreator('MazeSolve');
  const fonts = await Promise.all([false, true].map((isBold) => pdf.embedFont(fontBytes(isBold), { subset: true })));

  for (const [index, draw] of pages.entries()) {
    onProgress?.(index / pages.length);
    const items = draw();
    const page = pdf.addPage([paper.width, paper.height]);
    // The library makes an object of every point, which takes ten times as long as writing them out.
    const content = `q ${1 / GRAIN} 0 0 ${-1 / GRAIN} 0 ${paper.height.toFixed(3)} cm 1 j\n${items.map(operatorsOf).join('')}Q`;
    const stream = pdf.context.stream(zlibSync(new TextEncoder().encode(content), { level: 3 }), {
      Filter: 'FlateDecode',
    });
    page.node.addContentStream(pdf.context.register(stream));
    for (const item of items) if (item.kind === 'text') write(page, item, fonts[Number(Boolean(item.isBold))]);
  }
  return new Uint8Array(await pdf.save({ objectsPerTick: Number.POSITIVE_INFINITY }));
}

function operatorsOf(item: Item): string {
  if (item.kind === 'text' || item.lines.length === 0) return '';
  // Paper is white, so a faint colour can stand in for a clear one.
  const colour = channelsOf(item.colour).map((channel) => (1 - (item.opacity ?? 1) * (1 - channel / 255)).toFixed(3));
  const isGrey = colour.every((channel) => channel === colour[0]);
  const paint = isGrey ? `${colour[0]} g ${colour[0]} G` : `${colour.join(' ')} rg ${colour.join(' ')} RG`;
  let path = '';
  for (const line of item.lines) {
    for (let at = 0; at < line.length; at += 2)
      path += `${Math.round(line[at] * GRAIN)} ${Math.round(line[at + 1] * GRAIN)} ${at === 0 ? 'm' : 'l'} `;
  }
  return item.kind === 'fill'
    ? `${paint} ${path}f\n`
    : `${paint} ${(item.width * GRAIN).toFixed(1)} w ${item.cap === 'round' ? 1 : 2} J ${path}S\n`;
}

function write(page: PDFPage, { text, x, y, size, align, colour }: Text, font: PDFFont): void {
  const width = font.widthOfTextAtSize(text, size);
  const [red, green, blue] = channelsOf(colour).map((channel) => channel / 255);
  const left = x - width * { left: 0, center: 0.5, right: 1 }[align];
  page.drawText(text, { x: left, y: page.getHeight() - y - BASELINE * size, size, font, color: rgb(red, green, blue) });
}
