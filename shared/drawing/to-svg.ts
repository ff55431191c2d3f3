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
  const colour = cssColour(item.colour);
  if (item.kind === 'text') {
    const place = `x="${rounded(item.x)}" y="${rounded(item.y + BASELINE * item.size)}" text-anchor="${ANCHORS[item.align]}"`;
    const weight = item.isBold ? ' font-weight="bold"' : '';
    return `<text ${place} font-size="${rounded(item.size)}"${weight} fill="${colour}">${escaped(item.text)}</text>`;
  }
  const paint =
    item.kind === 'fill'
      ? `fill="${colour}"`
      : `fill="none" stroke="${colour}" stroke-width="${rounded(item.width)}" stroke-linecap="${item.cap}"`;
  return `<path ${paint}${item.opacity ? ` opacity="${item.opacity}"` : ''} d="${item.lines.map(pathData).join('')}"/>`;
}

/** `scale` is the pixels a unit, at the size that a viewer first shows. */
export function toSvg(
  { box: { left, top, right, bottom }, items }: Drawing,
  background: number,
  scale: number,
): string {
  const [x, y, width, height] = [left, top, right - left, bottom - top].map(rounded);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${rounded(width * scale)}" height="${rounded(height * scale)}" viewBox="${x} ${y} ${width} ${height}" font-family="Inter, Arial, sans-serif" stroke-linejoin="round">`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${cssColour(background)}"/>`,
    ...items.filter((item) => item.kind === 'text' || item.lines.length > 0).map(elementOf),
    '</svg>\n',
  ].join('\n');
}
