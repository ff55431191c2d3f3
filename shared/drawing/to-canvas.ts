/// <reference lib="dom" preserve="true" />
import { BASELINE, type Item } from './drawing';
import { cssColour } from './theme';

export const FONT = '"Inter Variable", Inter, Arial, sans-serif';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Where the origin falls on a canvas, and the pixels a unit. */
export interface Transform {
  x: number;
  y: number;
  scale: number;
}

/** A path of many more lines than this takes a canvas far longer than the same lines in several. */
const LINES_A_STROKE = 256;

/** It places every point itself, since a canvas's own transform is too coarse for the largest mazes. */
export function toCanvas(context: Context, items: Item[], { x, y, scale }: Transform): void {
  for (const item of items) {
    if (item.kind === 'image') {
      const { box, pixels } = item;
      const source = new OffscreenCanvas(pixels.width, pixels.height);
      source.getContext('2d')?.putImageData(new ImageData(pixels.data, pixels.width), 0, 0);
      context.drawImage(
        source,
        x + box.left * scale,
        y + box.top * scale,
        (box.right - box.left) * scale,
        (box.bottom - box.top) * scale,
      );
      continue;
    }
    context.fillStyle = context.strokeStyle = cssColour(item.colour);
    if (item.kind === 'text') {
      context.font = `${item.isBold ? 700 : 500} ${item.size * scale}px ${FONT}`;
      context.textAlign = item.align;
      context.fillText(item.text, x + item.x * scale, y + (item.y + BASELINE * item.size) * scale);
      continue;
    }
    context.globalAlpha = item.opacity ?? 1;
    const batch = item.kind === 'stroke' && !item.opacity ? LINES_A_STROKE : item.lines.length;
    for (let first = 0; first < item.lines.length; first += batch) {
      context.beginPath();
      for (const line of item.lines.slice(first, first + batch)) {
        context.moveTo(x + line[0] * scale, y + line[1] * scale);
        for (let at = 2; at < line.length; at += 2) context.lineTo(x + line[at] * scale, y + line[at + 1] * scale);
      }
      if (item.kind === 'fill') {
        context.fill(item.isEvenOdd ? 'evenodd' : 'nonzero');
      } else {
        Object.assign(context, { lineWidth: item.width * scale, lineCap: item.cap, lineJoin: 'round' });
        context.stroke();
      }
    }
    context.globalAlpha = 1;
  }
}
