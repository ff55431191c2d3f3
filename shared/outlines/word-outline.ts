import { fontFor, missingLetters } from '../drawing/fonts';
import type { Line } from '../maze/geometry';
import { type Outline, outlineFrom } from './outline';
import { spacedOutline } from './spaced-letters';

const MAX_LETTERS = 24;
const CURVE_PIECES = 6;

/** In a font of our own, so that a word gives the same maze everywhere. */
export function wordOutline(text: string): Outline {
  const word = text.normalize().trim();
  if (word === '' || word.length > MAX_LETTERS) throw new RangeError(`Type a word of up to ${MAX_LETTERS} letters.`);
  const font = fontFor(word);
  const letters: Line[][] = [];
  let left = 0;
  for (const glyph of font.layout(word).glyphs) {
    const polygons: Line[] = [];
    for (const { command, args } of glyph.path.commands) {
      const points = args.map((value, at) => (at % 2 === 0 ? left + value : -value));
      if (command === 'moveTo') polygons.push([]);
      const line = polygons[polygons.length - 1];
      line.push(...(command === 'quadraticCurveTo' ? curve([...line.slice(-2), ...points]) : points));
    }
    if (polygons.length > 0) letters.push(polygons);
    left += glyph.advanceWidth;
  }
  return { ...outlineFrom(letters.flat()), spaced: spacedOutline(letters, font.xHeight) };
}

/** Null for a name that the font cannot spell, or that is too long. */
export function nameOutline(name: string): Outline | null {
  const word = name.normalize();
  return word.length > MAX_LETTERS || missingLetters(word).length > 0 ? null : wordOutline(word);
}

function curve(points: Line): Line {
  return Array.from({ length: 2 * CURVE_PIECES }, (_, at) => {
    const [along, axis] = [((at >> 1) + 1) / CURVE_PIECES, at % 2];
    return (1 - along) ** 2 * points[axis] + 2 * along * (1 - along) * points[2 + axis] + along ** 2 * points[4 + axis];
  });
}
