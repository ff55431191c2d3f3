/** A drawing has no pixels of its own, so it is given this many along its longer side. */
const SIDE = 1600;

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
  const [tag = ''] = /<svg\b[^>]*/.exec(new TextDecoder().decode(bytes)) ?? [];
  const attribute = (name: string): string | undefined => new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1];
  const box = attribute('viewBox')
    ?.trim()
    .split(/[\s,]+/)
    .map(Number);
  const [width, height] = ['width', 'height'].map(
    (name, axis) => Number(attribute(name)?.replace('px', '')) || box?.[2 + axis] || pixelsIn(attribute(name)) || SIDE,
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
  return new TextDecoder().decode(bytes).replace(/<svg\b([^>]*)/, (_, attributes: string) => {
    const rest = attributes.replace(/\s(width|height|viewBox)\s*=\s*("[^"]*"|'[^']*')/g, '');
    return `<svg width="${Math.round(width * scale)}" height="${Math.round(height * scale)}" viewBox="${viewBox}"${rest}`;
  });
}
