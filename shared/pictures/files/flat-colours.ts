// The few colours of a flat picture, as the symbols of a maze.

import { channelsOf, cssColour } from '../../drawing/theme';
import { DAT } from '../../formats/alphabet';
import { INK_SYMBOLS, INKS } from '../../formats/inks';
import { NotFlat } from '../../formats/reading';
import { emptySymbolGrid, type GridSymbol, type SymbolGrid } from '../../formats/symbol-grid';
import { squareAt } from '../../maze/maze';
import type { Extent } from '../raster';
import type { Pixels } from './png-pixels';

export const MAX_COLOURS = 32;
/** The index of the light symbol, whether the picture has it or not. */
export const LIGHT = 0;
const NAMES: Record<string, string> = { '#': 'dark', ' ': 'light', S: 'green', E: 'red', '*': 'orange' };
/** In grey levels. Shades so near each other are one. */
const SAME_SHADE = 24;
/** In levels of 255: every channel of a dark colour is below the first, and of a light one above the second. */
const [DARK, PALE] = [80, 200];
/** How many times the other channels its own is, in a mark of each colour. Orange must not pass for red, but sky blue is blue. */
const DOMINANCE = { green: 2, red: 3, blueOverRed: 2, blueOverGreen: 1.3 };
/** As a share of the picture. A green or a red that covers more is wall or floor, and marks no end. */
const LARGEST_MARK = 0.2;

/** A part of the picture. */
export interface Area extends Extent {
  left: number;
  top: number;
}

/** A part that is cut into squares, each `scale` pixels wide. */
export interface Squares extends Area {
  scale: number;
}

export class FlatColours implements Extent {
  readonly width: number;
  readonly height: number;
  readonly colours: number[];
  /** For each pixel, its place among the colours. */
  readonly places: Uint8Array;
  private readonly texts: string[];
  private readonly indexOfColour: Uint8Array;

  constructor(pixels: Pixels) {
    ({ width: this.width, height: this.height } = pixels);
    const { places, colours, counts } = paletteOf(pixels);
    [this.places, this.colours] = [places, colours];
    const own = colours.map((colour, index) => symbolAmong(colours, colour, counts[index] / places.length));
    this.texts = [...new Set([' ', ...own])];
    this.indexOfColour = Uint8Array.from(own, (text) => this.texts.indexOf(text));
  }

  /** Of the pixel's symbol. */
  indexAt(x: number, y: number): number {
    return this.indexOfColour[this.places[y * this.width + x]];
  }

  brightnessOf(symbol: GridSymbol): number {
    return brightnessOf(this.colourOf(symbol));
  }

  /** The dark symbol or the light one, if this is another shade of it. */
  shadeOf(symbol: GridSymbol): string | null {
    const text = symbolFor(this.colourOf(symbol));
    return text !== symbol.text && '# '.includes(text) ? text : null;
  }

  private colourOf({ code }: GridSymbol): number {
    return this.colours[this.indexOfColour.indexOf(code - 1)];
  }

  /** Each square has the symbol of the pixel in its middle. */
  gridOf({ left, top, width, height, scale }: Squares): SymbolGrid {
    const grid = emptySymbolGrid({ rows: Math.round(height / scale), cols: Math.round(width / scale) });
    const symbols = this.texts.map((text, index) => ({ code: index + 1, text, name: NAMES[text], count: 0 }));
    const xs = Int32Array.from({ length: grid.cols }, (_, col) => left + (col + 0.5) * scale);
    for (let row = 0; row < grid.rows; row++) {
      const y = Math.floor(top + (row + 0.5) * scale);
      for (let col = 0, square = squareAt(grid, row, 0); col < grid.cols; col++) {
        const symbol = symbols[this.indexAt(xs[col], y)];
        grid.cells[square + col] = symbol.code;
        symbol.count++;
      }
    }
    grid.symbols = symbols.filter(({ count }) => count > 0);
    startAtBlue(grid.symbols);
    return grid;
  }
}

function paletteOf({ width, height, colourAt }: Pixels): { places: Uint8Array; colours: number[]; counts: Int32Array } {
  const counts = new Int32Array(MAX_COLOURS);
  const places = new Uint8Array(width * height);
  const colours: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      let known = 0;
      while (known < colours.length && colours[known] !== colour) known++;
      if (known === colours.length && colours.push(colour) > MAX_COLOURS)
        throw new NotFlat(`It has over ${MAX_COLOURS} colours, like a photograph.`);
      places[y * width + x] = known;
      counts[known]++;
    }
  }
  return { places, colours, counts };
}

/** A shade that plainly differs from the darkest of the dark, or from the lightest of the light, is a symbol of its own. */
function symbolAmong(colours: number[], colour: number, share: number): string {
  const text = symbolFor(colour);
  if ((text === DAT.start || text === DAT.end) && share > LARGEST_MARK && !INKS.includes(colour))
    return cssColour(colour);
  const shades = colours.filter((other) => symbolFor(other) === text).map(brightnessOf);
  const extreme = { '#': Math.min(...shades), ' ': Math.max(...shades) }[text] ?? brightnessOf(colour);
  return Math.abs(extreme - brightnessOf(colour)) > SAME_SHADE ? cssColour(colour) : text;
}

function symbolFor(colour: number): string {
  if (INKS.includes(colour)) return INK_SYMBOLS[INKS.indexOf(colour)];
  const [red, green, blue] = channelsOf(colour);
  if (Math.max(red, green, blue) < DARK) return '#';
  if (Math.min(red, green, blue) > PALE) return ' ';
  if (green > DOMINANCE.green * Math.max(red, blue)) return 'S';
  return red > DOMINANCE.red * Math.max(green, blue) ? 'E' : cssColour(colour);
}

function brightnessOf(colour: number): number {
  const [red, green, blue] = channelsOf(colour);
  return (2 * red + 5 * green + blue) / 8;
}

/** Blue may be a wall or water, so it is the start only on one square, and where nothing is green. */
function startAtBlue(symbols: GridSymbol[]): void {
  const blue = symbols.find(({ text, count }) => {
    const [red, green, blue] = channelsOf(Number.parseInt(text.slice(1), 16));
    return count === 1 && blue > DOMINANCE.blueOverRed * red && blue > DOMINANCE.blueOverGreen * green;
  });
  if (blue && symbols.every(({ text }) => text !== DAT.start)) Object.assign(blue, { text: DAT.start, name: 'blue' });
}
