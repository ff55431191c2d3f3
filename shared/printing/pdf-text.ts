// Sets words in a PDF. Those that our font lacks are drawn with the system's fonts, and go in as a picture.

import * as fontkit from '@cantoo/fontkit';
import type { PDFDocument, PDFFont } from '@cantoo/pdf-lib';
import type { Sprite } from '../drawing/drawing';
import { BASELINE, type Item, type Text } from '../drawing/drawing';
import { fontBytes, missingLetters } from '../drawing/fonts';
import type { Platform } from '../drawing/platform';
import { cssColour } from '../drawing/theme';
import { FONT } from '../drawing/to-canvas';

/** The PDF standard asks for six capitals before the name of a font's subset. */
const FONT_NAMES = ['MAZERG+Inter-Regular', 'MAZEXB+Inter-ExtraBold'];
/** The PDF library sets each glyph at its own width, so working out these would be time lost. */
const NO_POSITIONING = { kern: false, mark: false, mkmk: false };
const PIXELS_A_POINT = 600 / 72;
/** No font has this, so it is drawn as a font draws any letter that it lacks. */
const NO_LETTER = '\u{10fffe}';
const SHARE_LEFT = { left: 0, center: 0.5, right: 1 };

export class Typesetter {
  /** Shaping a word is slow, and most recur. */
  private readonly shaped = new Map<string, { codes: string; width: number }>();

  private constructor(readonly fonts: PDFFont[]) {}

  static async of(pdf: PDFDocument): Promise<Typesetter> {
    pdf.registerFontkit(fontkit as never);
    return new Typesetter(
      await Promise.all(
        FONT_NAMES.map((customName, isBold) =>
          pdf.embedFont(fontBytes(isBold === 1), { subset: true, customName, features: NO_POSITIONING }),
        ),
      ),
    );
  }

  /** For a page whose y counts down in `grain` parts of a point, and whose fonts are named F0 and F1. */
  operatorsOf({ text, x, y, size, align, isBold, isDownward }: Text, grain: number): string {
    const font = Number(Boolean(isBold));
    const words = text.split(/(?<= )/).map((word) => this.shape(word, font));
    const [back, down] = [words.reduce((sum, { width }) => sum + width, 0) * size * SHARE_LEFT[align], BASELINE * size];
    const [turn, left, base] = isDownward ? [[0, 1, 1, 0], x - down, y - back] : [[1, 0, 0, -1], x - back, y + down];
    const matrix = [...turn, left, base].map((value) => (value * grain).toFixed(1)).join(' ');
    return `BT /F${font} ${size.toFixed(2)} Tf ${matrix} Tm <${words.map(({ codes }) => codes).join('')}> Tj ET\n`;
  }

  private shape(word: string, font: number): { codes: string; width: number } {
    const key = font + word;
    const shape = this.shaped.get(key) ?? {
      codes: this.fonts[font].encodeText(word).asString(),
      width: this.fonts[font].widthOfTextAtSize(word, 1),
    };
    this.shaped.set(key, shape);
    return shape;
  }
}

/** The text itself if our font has all its letters. Throws, naming them, if no font on the system has some. */
export function printable(item: Text, platform: Platform): Item {
  const missing = missingLetters(item.text);
  if (missing.length === 0) return item;
  const drawn = (letter: string): string => pixelsOfWords(letter, { ...item, size: 2 }, platform).data.join();
  const lacking = drawn(NO_LETTER);
  const unknown = missing.filter((letter) => /[\p{L}\p{N}\p{S}\p{P}]/u.test(letter) && drawn(letter) === lacking);
  if (unknown.length > 0) throw new RangeError(`No font on this computer has these letters: ${unknown.join(' ')}`);

  const pixels = pixelsOfWords(item.text, item, platform);
  const [width, height] = [pixels.width / PIXELS_A_POINT, pixels.height / PIXELS_A_POINT];
  const [left, top] = [item.x - width * (item.isDownward ? 0.5 : SHARE_LEFT[item.align]), item.y - height / 2];
  return { kind: 'image', pixels, box: { left, top, right: left + width, bottom: top + height } };
}

function pixelsOfWords(words: string, { size, isBold, colour, isDownward }: Text, platform: Platform): Sprite {
  const em = size * PIXELS_A_POINT;
  const font = `${isBold ? 700 : 400} ${em}px ${FONT}${platform.moreFonts?.() ?? ''}`;
  const length = Math.ceil(Object.assign(platform.newCanvas(1, 1), { font }).measureText(words).width) + 2;
  // Twice the size leaves room for marks above and below.
  const [width, height] = isDownward ? [2 * Math.ceil(em), length] : [length, 2 * Math.ceil(em)];
  const context = Object.assign(platform.newCanvas(width, height), {
    font,
    fillStyle: cssColour(colour),
    textAlign: 'center',
  });
  context.translate(width / 2, height / 2);
  if (isDownward) context.rotate(Math.PI / 2);
  context.fillText(words, 0, BASELINE * em);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
