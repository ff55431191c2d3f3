/** A drawing has no pixels of its own, so it is given this many along its longer side. */
const SIDE = 1600;

const COMMENT = /<!--(?:(?!-->)[\s\S])*-->/.source;
const DOCTYPE = /<!DOCTYPE[^[>]*(?:\[(?:(?!\]\s*>)[\s\S])*\]\s*)?>/.source;
const INSTRUCTION = /<\?(?:(?!\?>)[\s\S])*\?>/.source;
/** What XML allows before the drawing's own tag, and then that tag's attributes. */
export const SVG_START: RegExp = new RegExp(
  String.raw`^(\s*(?:(?:${COMMENT}|${DOCTYPE}|${INSTRUCTION})\s*)*)<svg(?=[\s>])([^>]*)`,
);

/** In CSS pixels. */
const UNITS: Record<string, number> = {
  '': 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 96 / 72,
  pc: 16,
  em: 16,
  rem: 16,
  ex: 8,
};

/** NaN for a length, such as 100%, that the drawing does not fix. */
function pixelsIn(length: string = ''): number {
  const [, number, unit] = /^\s*(.*?\d)\.?([a-z]*)\s*$/.exec(length.toLowerCase()) ?? [];
  return Number(number) * UNITS[unit];
}

/** What the drawing's own tag says of its size, in its pixels. */
export function sizeOfSvg(bytes: Uint8Array): { width: number; height: number; viewBox: string; enlargement: number } {
  const tag = SVG_START.exec(new TextDecoder().decode(bytes))?.[2] ?? '';
  const attribute = (name: string): string | undefined => new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1];
  const box = attribute('viewBox')
    ?.trim()
    .split(/[\s,]+/)
    .map(Number);
  const sides = ['width', 'height'].map(attribute);
  const given = sides.map((length) => Number(length?.replace('px', '')));
  // Where only one side is given, the other keeps the proportions of the box.
  const scale = (box && (given[0] / box[2] || given[1] / box[3])) || 1;
  const [width, height] = sides.map(
    (length, axis) => given[axis] || (box && scale * box[2 + axis]) || pixelsIn(length) || SIDE,
  );
  return {
    width,
    height,
    viewBox: (box ?? [0, 0, width, height]).join(' '),
    enlargement: SIDE / Math.max(width, height),
  };
}

/** An SVG file set to a size that is good to read. */
export function enlargedSvg(bytes: Uint8Array): string {
  const { width, height, viewBox, enlargement: scale } = sizeOfSvg(bytes);
  return new TextDecoder().decode(bytes).replace(SVG_START, (_, prolog: string, attributes: string) => {
    const rest = attributes.replace(/\s(width|height|viewBox)\s*=\s*("[^"]*"|'[^']*')/g, '');
    return `${prolog}<svg width="${Math.round(width * scale)}" height="${Math.round(height * scale)}" viewBox="${viewBox}"${rest}`;
  });
}
