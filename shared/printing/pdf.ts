import { PDFDocument, PDFName, type PDFRef } from '@cantoo/pdf-lib';
import { encode } from 'fast-png';
import { zlibSync } from 'fflate';
import type { Item, Sprite, Text } from '../drawing/drawing';
import type { Platform } from '../drawing/platform';
import { channelsOf } from '../drawing/theme';
import type { Bytes } from '../maze/maze';
import type { OnProgress } from '../recording/board';
import type { Pages } from './page';
import { printable, Typesetter } from './pdf-text';

/** Lines are written in whole twentieths of a point, which is finer than a press prints and keeps the file small. */
const GRAIN = 20;

/** Vector, with its fonts embedded. The same pages always give the same bytes. */
export async function toPdf(
  { title, paper, pages }: Pages,
  platform: Platform,
  onProgress?: OnProgress,
): Promise<Bytes> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.setCreator('MazeSolve');
  const typesetter = await Typesetter.of(pdf);
  const images = new Map<Sprite, PDFRef>();
  // A title stands on every page, and is drawn and embedded once.
  const set = new Map<string, Item>();
  const setOnce = (item: Text): Item => {
    const key = /\P{ASCII}/u.test(item.text) ? JSON.stringify(item) : '';
    if (key && !set.has(key)) set.set(key, printable(item, platform));
    return set.get(key) ?? item;
  };

  for (const [index, draw] of pages.entries()) {
    onProgress?.(index / pages.length);
    const page = pdf.addPage([paper.width, paper.height]);
    for (const [number, { ref }] of typesetter.fonts.entries())
      page.node.setFontDictionary(PDFName.of(`F${number}`), ref);
    // The library makes an object of every point, which takes ten times as long as writing them out.
    let content = `q ${1 / GRAIN} 0 0 ${-1 / GRAIN} 0 ${paper.height.toFixed(3)} cm 1 j\n`;
    for (const item of draw().map((each) => (each.kind === 'text' ? setOnce(each) : each))) {
      if (item.kind === 'image') {
        const ref = images.get(item.pixels) ?? (await pdf.embedPng(encode(item.pixels))).ref;
        images.set(item.pixels, ref);
        const { left, top, right, bottom } = item.box;
        const matrix = [right - left, 0, 0, top - bottom, left, bottom].map((value) => Math.round(value * GRAIN));
        content += `q ${matrix.join(' ')} cm ${page.node.newXObject('Image', ref).toString()} Do Q\n`;
      } else content += `${paintOf(item)} ${item.kind === 'text' ? typesetter.operatorsOf(item, GRAIN) : pathOf(item)}`;
    }
    const stream = pdf.context.stream(zlibSync(new TextEncoder().encode(`${content}Q`), { level: 3 }), {
      Filter: 'FlateDecode',
    });
    page.node.addContentStream(pdf.context.register(stream));
  }
  return new Uint8Array(await pdf.save({ objectsPerTick: Number.POSITIVE_INFINITY }));
}

function paintOf({ colour, opacity = 1 }: { colour: number; opacity?: number }): string {
  // Paper is white, so a faint colour can stand in for a clear one.
  const channels = channelsOf(colour).map((channel) => (1 - opacity * (1 - channel / 255)).toFixed(3));
  const isGrey = channels.every((channel) => channel === channels[0]);
  return isGrey ? `${channels[0]} g ${channels[0]} G` : `${channels.join(' ')} rg ${channels.join(' ')} RG`;
}

function pathOf(item: Item & { kind: 'fill' | 'stroke' }): string {
  let path = '';
  for (const line of item.lines) {
    for (let at = 0; at < line.length; at += 2)
      path += `${Math.round(line[at] * GRAIN)} ${Math.round(line[at + 1] * GRAIN)} ${at === 0 ? 'm' : 'l'} `;
  }
  if (path === '') return '\n';
  return item.kind === 'fill'
    ? `${path}f${item.isEvenOdd ? '*' : ''}\n`
    : `${(item.width * GRAIN).toFixed(1)} w ${item.cap === 'round' ? 1 : 2} J ${path}S\n`;
}
