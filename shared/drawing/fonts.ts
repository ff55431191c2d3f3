import { create, type Font } from '@cantoo/fontkit';
import { fromBase64 } from '@exodus/bytes/base64.js';
import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline';
import bold from '@expo-google-fonts/inter/800ExtraBold/Inter_800ExtraBold.ttf?inline';

/** Inter, which has the Latin, Greek and Cyrillic scripts. */
export function fontBytes(isBold: boolean): Uint8Array {
  const url = isBold ? bold : regular;
  return fromBase64(url.slice(url.indexOf(',') + 1));
}

let boldFont: Font | undefined;

export function missingLetters(words: string): string[] {
  boldFont ??= create(fontBytes(true)) as Font;
  return [...new Set(words)].filter((letter) => !boldFont?.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
}

/** The bold font. Throws, naming them, if it lacks any letters of the text. */
export function fontFor(words: string): Font {
  const missing = missingLetters(words);
  if (missing.length > 0)
    throw new RangeError(`The font has Latin, Greek and Cyrillic letters, but not these: ${missing.join(' ')}`);
  return boldFont as Font;
}
