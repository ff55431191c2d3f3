import { channelsOf, cssColour } from '../../drawing/theme';
import { DAT, DAT_ROLES } from '../../formats/alphabet';
import { INK_SYMBOLS, INKS } from '../../formats/inks';
import { scaling } from '../../formats/placement';
import { NotAMaze, NotFlat } from '../../formats/reading';
import { emptySymbolGrid, type GridSymbol, type Parsed, type SymbolGrid } from '../../formats/symbol-grid';
import { borderOf } from '../../maze/border';
import { colOf, rowOf, squareAt } from '../../maze/maze';
import { plural } from '../../maze/words';
import { commonDivisor } from '../../structures/divisor';
import type { Pixels } from './png-pixels';

export const MAX_COLOURS = 32;
const NAMES: Record<string, string> = { '#': 'dark', ' ': 'light', S: 'green', E: 'red', '*': 'orange' };
const LIGHT = 0;
/** In squares a side. */
const SMALLEST_DRAWING = 20;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A picture of one flat colour a square. */
export function parseFlat(pixels: Pixels): Parsed {
  const { indexes, symbols, colourCount } = classify(pixels);
  const indexAt = (x: number, y: number): number => indexes[y * pixels.width + x];
  const whole = { left: 0, top: 0, width: pixels.width, height: pixels.height };
  // Our own pictures have no margin, and their ends are marked if they have any.
  const isOurs =
    pixels.palette.length > INK_SYMBOLS.indexOf(DAT.end) && pixels.palette.every((colour, ink) => colour === INKS[ink]);
  const ink = isOurs ? whole : withoutMargin(pixels, indexAt);
  const scale = squareSize(ink, indexAt);
  // A light wall all round looks like a margin one square wide, but the ring inside it has more than two breaks.
  const rims = [ink.left, ink.top, whole.width - ink.left - ink.width, whole.height - ink.top - ink.height];
  const box = rims.every((rim) => rim === scale) && breaksIn(edgeOf(ink, indexAt)) > 2 ? whole : ink;

  const grid = emptySymbolGrid({ rows: box.height / scale, cols: box.width / scale });
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 0, square = squareAt(grid, row, 0); col < grid.cols; col++) {
      const index = indexAt(box.left + col * scale, box.top + row * scale);
      grid.cells[square + col] = symbols[index].code;
      symbols[index].count++;
    }
  }
  grid.symbols = symbols.filter(({ count }) => count > 0);
  if (grid.symbols.length === 1 && colourCount > 1 && !isOurs)
    throw new NotFlat('Its colours are all dark, or all light.');
  if (grid.cells.length === 1 || (grid.symbols.length === 1 && !isOurs))
    throw new NotAMaze('This picture is all one colour.');
  startAtBlue(grid.symbols);
  // An older version's thin walls are in our own colours, with each end many pixels wide.
  const isExact = isOurs && grid.symbols.every(({ text, count }) => text !== DAT.start || count === 1);
  const hasLightFrame = !isOurs && lightShareOf(edgeOf(box, indexAt)) > 0.9;
  return {
    grid,
    format: `a picture, ${plural(scale, 'pixel')} a square`,
    notes: box.width * box.height < whole.width * whole.height ? ['margin skipped'] : [],
    ...(isOurs && { verbatim: true, roles: DAT_ROLES }),
    goals: isExact ? 'any' : undefined,
    question: hasLightFrame
      ? { problem: 'This picture is light all round, so its walls could be the dark or the light.', settledBy: 'roles' }
      : undefined,
    locate: (row, col) => `Pixel row ${box.top + row * scale}, column ${box.left + col * scale}`,
    text: null,
    isDrawing: !isExact && hasWideCorridors(grid, symbols),
    placement: { matrix: scaling(scale, box.left, box.top) },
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

/** Blue may be a wall or water, so it is the start only on one square, and where nothing is green. */
function startAtBlue(symbols: GridSymbol[]): void {
  const blue = symbols.find(({ text, count }) => {
    const [red, green, blue] = channelsOf(Number.parseInt(text.slice(1), 16));
    return count === 1 && blue > 2 * red && blue > 1.3 * green;
  });
  if (blue && symbols.every(({ text }) => text !== DAT.start)) Object.assign(blue, { text: DAT.start, name: 'blue' });
}

function classify({ width, height, colourAt }: Pixels): {
  indexes: Uint8Array;
  symbols: GridSymbol[];
  colourCount: number;
} {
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
          throw new NotFlat(`It has over ${MAX_COLOURS} colours, like a photograph.`);
        }
        const text = symbolFor(colour);
        indexOfColour.push(texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1);
      }
      indexes[y * width + x] = indexOfColour[known];
    }
  }
  const symbols = texts.map((text, index) => ({ code: index + 1, text, name: NAMES[text], count: 0 }));
  return { indexes, symbols, colourCount: colours.length };
}

/** In a maze of one square a pixel, few squares are among four of one colour. In a drawing of a maze, most are. */
function hasWideCorridors({ rows, cols, cells }: SymbolGrid, symbols: GridSymbol[]): boolean {
  const SAMPLES = 250_000;
  const stride = Math.ceil(cells.length / SAMPLES) | 1;
  const [seen, inBlocks] = [0, 1].map(() => new Int32Array(symbols.length + 1));
  for (let square = 0; square < (rows - 1) * cols - 1; square += stride) {
    const code = cells[square];
    seen[code]++;
    if (cells[square + 1] === code && cells[square + cols] === code && cells[square + cols + 1] === code)
      inBlocks[code]++;
  }
  return (
    Math.max(rows, cols) > SMALLEST_DRAWING &&
    inBlocks.some((count, code) => count > 0.4 * seen[code] && seen[code] > 0.3 * (cells.length / stride))
  );
}

type IndexAt = (x: number, y: number) => number;

/** Whether each pixel on the edge of a box is light, clockwise. */
function edgeOf({ left, top, width, height }: Box, indexAt: IndexAt): boolean[] {
  const isLight = (pixel: number): boolean =>
    indexAt(left + (pixel % width), top + Math.floor(pixel / width)) === LIGHT;
  const size = { rows: height, cols: width };
  return Array.from(borderOf(size), (square) => isLight(rowOf(size, square) * width + colOf(size, square)));
}

function lightShareOf(edge: boolean[]): number {
  return edge.filter(Boolean).length / edge.length;
}

function breaksIn(edge: boolean[]): number {
  return edge.filter((isLight, index) => isLight && !edge.at(index - 1)).length;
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
  return right >= left && lightShareOf(edgeOf(ink, indexAt)) < 0.3 ? ink : { left: 0, top: 0, width, height };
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
