import { channelsOf, cssColour, INKS } from '../export/inks';
import { squareAt } from '../maze/maze';
import { plural } from '../maze/words';
import { commonDivisor } from './divisor';
import { type Pixels, pixelsOf } from './png-pixels';
import { NotAMaze } from './reading';
import { emptySheet, type Parsed, type SheetSymbol } from './sheet';

const MAX_COLOURS = 32;
/** The .dat character for each of our own inks, so that an exported picture opens again. */
const INK_SYMBOLS = '# 23456789*SE';
const NAMES: Record<string, string> = { '#': 'dark', ' ': 'light', S: 'green', E: 'red', '*': 'orange' };
const LIGHT = 0;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function parsePng(bytes: Uint8Array): Parsed {
  const pixels = pixelsOf(bytes);
  const { indexes, symbols } = classify(pixels);
  const indexAt = (x: number, y: number): number => indexes[y * pixels.width + x];
  const ink = withoutMargin(pixels, indexAt);
  const scale = squareSize(ink, indexAt);
  // A margin one square wide could as well be a light wall.
  const isRing =
    ink.left === scale &&
    ink.top === scale &&
    ink.width === pixels.width - 2 * scale &&
    ink.height === pixels.height - 2 * scale;
  const box = isRing ? { left: 0, top: 0, width: pixels.width, height: pixels.height } : ink;
  if (box.width === scale && box.height === scale) throw new NotAMaze('This picture is all one colour.');

  const sheet = emptySheet({ rows: box.height / scale, cols: box.width / scale });
  for (let row = 0; row < sheet.rows; row++) {
    for (let col = 0, square = squareAt(sheet, row, 0); col < sheet.cols; col++) {
      const index = indexAt(box.left + col * scale, box.top + row * scale);
      sheet.cells[square + col] = symbols[index].code;
      symbols[index].count++;
    }
  }
  sheet.symbols = symbols.filter(({ count }) => count > 0);
  const hasLightFrame = lightShareOfEdge(box, indexAt) > 0.9;
  return {
    sheet,
    format: `a PNG picture, ${plural(scale, 'pixel')} a square`,
    notes: box.width < pixels.width ? ['margin skipped'] : [],
    doubt: hasLightFrame ? 'This picture is light all round, so its walls could be the dark or the light.' : undefined,
    locate: (row, col) => `Pixel row ${box.top + row * scale}, column ${box.left + col * scale}`,
    text: null,
  };
}

function symbolFor(colour: number): string {
  if (INKS.includes(colour)) return INK_SYMBOLS[INKS.indexOf(colour)];
  const [red, green, blue] = channelsOf(colour);
  if (Math.max(red, green, blue) < 80) return '#';
  if (Math.min(red, green, blue) > 200) return ' ';
  if (green > 2 * Math.max(red, blue)) return 'S';
  return red > 3 * Math.max(green, blue) ? 'E' : cssColour(colour);
}

function classify({ width, height, colourAt }: Pixels): { indexes: Uint8Array; symbols: SheetSymbol[] } {
  const indexes = new Uint8Array(width * height);
  const texts = [' '];
  const colours: number[] = [];
  const indexOfColour: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      let known = 0;
      while (known < colours.length && colours[known] !== colour) known++;
      if (known === colours.length) {
        if (colours.push(colour) > MAX_COLOURS) {
          throw new NotAMaze(
            `It has over ${MAX_COLOURS} colours, like a photograph. A maze picture has flat, sharp squares.`,
          );
        }
        const text = symbolFor(colour);
        indexOfColour.push(texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1);
      }
      indexes[y * width + x] = indexOfColour[known];
    }
  }
  return { indexes, symbols: texts.map((text, index) => ({ code: index + 1, text, name: NAMES[text], count: 0 })) };
}

type IndexAt = (x: number, y: number) => number;

function lightShareOfEdge({ left, top, width, height }: Box, indexAt: IndexAt): number {
  let light = 0;
  for (let x = left; x < left + width; x++)
    for (const y of [top, top + height - 1]) light += Number(indexAt(x, y) === LIGHT);
  for (let y = top; y < top + height; y++)
    for (const x of [left, left + width - 1]) light += Number(indexAt(x, y) === LIGHT);
  return light / (2 * (width + height));
}

/** The box around the ink, if the ink forms a frame; else the whole picture. */
function withoutMargin({ width, height }: Pixels, indexAt: IndexAt): Box {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    let [first, last] = [0, width - 1];
    while (first < width && indexAt(first, y) === LIGHT) first++;
    if (first === width) continue;
    while (indexAt(last, y) === LIGHT) last--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, last), y];
  }
  const ink = { left, top, width: right - left + 1, height: bottom - top + 1 };
  const hasMargin = left > 0 && top > 0 && right >= left && right < width - 1 && bottom < height - 1;
  return hasMargin && lightShareOfEdge(ink, indexAt) < 0.3 ? ink : { left: 0, top: 0, width, height };
}

/** The largest size that every change of colour is a multiple of. */
function squareSize({ left, top, width, height }: Box, indexAt: IndexAt): number {
  let size = commonDivisor(width, height);
  for (let y = 0; y < height && size > 1; y++) {
    for (let x = 0; x < width; x++) {
      const index = indexAt(left + x, top + y);
      if (x > 0 && index !== indexAt(left + x - 1, top + y)) size = commonDivisor(size, x);
      if (y > 0 && index !== indexAt(left + x, top + y - 1)) size = commonDivisor(size, y);
    }
  }
  return size;
}
