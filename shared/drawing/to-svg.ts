import { toBase64 } from '@exodus/bytes/base64.js';
import { encode } from 'fast-png';
import type { Line } from '../maze/geometry';
import { BASELINE, type Drawing, type Item } from './drawing';
import { cssColour } from './theme';

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

export function escaped(text: string): string {
  return text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/\p{Cc}/gu, ' ');
}

function pathData(line: Line): string {
  let data = `M${rounded(line[0])} ${rounded(line[1])}`;
  for (let at = 2; at < line.length; at += 2) {
    if (line[at + 1] === line[at - 1]) data += `H${rounded(line[at])}`;
    else if (line[at] === line[at - 2]) data += `V${rounded(line[at + 1])}`;
    else data += `L${rounded(line[at])} ${rounded(line[at + 1])}`;
  }
  return data;
}

function elementOf(item: Item): string {
  if (item.kind === 'image') {
    const { left, top, right, bottom } = item.box;
    const place = `x="${rounded(left)}" y="${rounded(top)}" width="${rounded(right - left)}" height="${rounded(bottom - top)}"`;
    return `<image ${place} href="data:image/png;base64,${toBase64(encode(item.pixels))}"/>`;
  }
  const colour = cssColour(item.colour);
  if (item.kind === 'text') {
    const place = `x="${rounded(item.x)}" y="${rounded(item.y + BASELINE * item.size)}" text-anchor="${ANCHORS[item.align]}"`;
    const weight = item.isBold ? ' font-weight="bold"' : '';
    const turn = item.isDownward ? ` transform="rotate(90 ${rounded(item.x)} ${rounded(item.y)})"` : '';
    return `<text ${place} font-size="${rounded(item.size)}"${weight}${turn} fill="${colour}">${escaped(item.text)}</text>`;
  }
  const paint =
    item.kind === 'fill'
      ? `fill="${colour}"${item.isEvenOdd ? ' fill-rule="evenodd"' : ''}`
      : `fill="none" stroke="${colour}" stroke-width="${rounded(item.width)}" stroke-linecap="${item.cap}"`;
  const isClosed = (line: Line): boolean => line.length > 6 && line[0] === line.at(-2) && line[1] === line.at(-1);
  const data = item.lines.map((line) => (isClosed(line) ? `${pathData(line.slice(0, -2))}Z` : pathData(line)));
  return `<path ${paint}${item.opacity ? ` opacity="${item.opacity}"` : ''} d="${data.join('')}"/>`;
}

function elementsOf(items: Item[]): string[] {
  return items.filter((item) => !('lines' in item) || item.lines.length > 0).map(elementOf);
}

/** Inkscape goes by the label, and Illustrator by the id. */
function layerOf([name, items]: [string, Item[]]): string[] {
  const elements = elementsOf(items);
  return elements.length > 0
    ? [`<g id="${name}" inkscape:groupmode="layer" inkscape:label="${name}">`, ...elements, '</g>']
    : [];
}

/** `scale` is how many of `unit` make one of the drawing's. With no background, it is clear. */
export function toSvg(
  { box, items, layers }: Drawing,
  background: number | null,
  scale: number,
  unit: '' | 'mm' = '',
): string {
  const [x, y, width, height] = [box.left, box.top, box.right - box.left, box.bottom - box.top].map(rounded);
  const names = `xmlns="http://www.w3.org/2000/svg"${layers ? ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"' : ''}`;
  return [
    `<svg ${names} width="${rounded(width * scale)}${unit}" height="${rounded(height * scale)}${unit}" viewBox="${x} ${y} ${width} ${height}" font-family="Inter, Arial, sans-serif" stroke-linejoin="round">`,
    ...(background === null
      ? []
      : [`<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${cssColour(background)}"/>`]),
    ...(layers ? Object.entries(layers).flatMap(layerOf) : elementsOf(items)),
    '</svg>\n',
  ].join('\n');
}
