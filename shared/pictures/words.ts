// Reads START, FINISH and their like. So few words can be told apart by which letters have a hole, and which a stem.

import { distanceBetween, type Point } from '../maze/geometry';
import { END_NAMES, type EndName } from '../maze/maze';
import { Components } from './components';
import { complement } from './pixelwise';
import { newRaster, type Raster } from './raster';
import { centreOf, type Region, touchesEdge } from './region';

/** Home is left out, since Name and Maze look the same. */
const WORDS: Record<EndName, string[]> = {
  start: ['In', 'Start', 'Start here', 'Begin', 'Enter', 'Entry', 'Entrance'],
  end: ['End', 'End here', 'Out', 'Exit', 'Goal', 'Finish', 'Finish here'],
};
const SPELLINGS = END_NAMES.flatMap((end) => {
  const words = WORDS[end].map((word) => word.replace(' ', ''));
  const spellings = words.flatMap((word) => [word, word.toUpperCase(), word.toLowerCase()]);
  return [end[0].toUpperCase(), ...spellings].map((text) => ({ end, text }));
});
const WITH_HOLE = 'ABDOPQRabdegopq';
/** An upright stroke of the letter's whole height, on its left. */
const WITH_STEM = 'BDEFHILMNRhilmnrt';

/** In pixels. A lower letter's hole is lost in the blur. */
const LOWEST_LETTER = 7;
// As shares of the taller of two letters. A line goes on over a space, so that no word of a title stands alone.
const LOWEST_NEIGHBOUR = 0.55;
const WIDEST_SPACE = 1.3;
/** As shares of a letter's height: how long a stem is, and how far from the left it may stand. */
const STEM = { length: 0.85, inset: 0.27 };
/** As shares of a word's height: its least and its greatest width for each letter. */
const LETTER_WIDTH = { least: 0.4, most: 1.2 };
/** Fonts differ, so one in so many letters may have a stem where none is listed, or lack one. */
const LETTERS_PER_SLIP = 3;

interface Letter {
  hasHole: boolean;
  hasStem: boolean;
  /** The strokes that a line down its middle crosses. */
  bars: number;
}

export interface Word {
  end: EndName;
  /** The more it has, the less likely it is to be chance. */
  letters: number;
}

/** Of the words in some ink that name an end, the one nearest to a point. */
export function wordNear(point: Point, ink: Components): Word | undefined {
  const away = (line: Region[]): number => Math.min(...line.map((each) => distanceBetween(centreOf(each), point)));
  return linesIn(ink)
    .filter(isShapedLikeWord)
    .sort((one, other) => away(one) - away(other))
    .map((line) => wordOf(line.map((region) => letterOf(region, ink))))
    .find(Boolean);
}

function isShapedLikeWord(line: Region[]): boolean {
  const width = (line[line.length - 1].right - line[0].left) / line.length / Math.max(...line.map(heightOf));
  const hasSpelling = SPELLINGS.some(({ text }) => text.length === line.length);
  return hasSpelling && width > LETTER_WIDTH.least && width < LETTER_WIDTH.most;
}

function wordOf(letters: Letter[]): Word | undefined {
  // Any dot or dash would pass for S or E by its hole and its stem.
  if (letters.length === 1 && letters[0].bars !== 3) return undefined;
  const fitting = SPELLINGS.filter(({ text }) => {
    if (text.length !== letters.length) return false;
    const slips = letters.filter(({ hasStem }, at) => hasStem !== WITH_STEM.includes(text[at])).length;
    return (
      slips <= letters.length / LETTERS_PER_SLIP &&
      letters.every(({ hasHole }, at) => hasHole === WITH_HOLE.includes(text[at]))
    );
  });
  const [end, other] = new Set(fitting.map((each) => each.end));
  return end && !other ? { end, letters: letters.length } : undefined;
}

/** Chains regions of a like height that stand side by side, from left to right. */
function linesIn({ regions, raster }: Components): Region[][] {
  const lines: Region[][] = [];
  const letters = regions.filter((region) => heightOf(region) >= LOWEST_LETTER && !touchesEdge(region, raster));
  for (const letter of letters.sort((one, other) => one.left - other.left)) {
    const line = lines.find((each) => follows(letter, each[each.length - 1]));
    if (line) line.push(letter);
    else lines.push([letter]);
  }
  return lines;
}

const heightOf = ({ top, bottom }: Region): number => bottom - top;

function follows(letter: Region, before: Region): boolean {
  const taller = Math.max(heightOf(letter), heightOf(before));
  const overlap = Math.min(letter.bottom, before.bottom) - Math.max(letter.top, before.top);
  return overlap > LOWEST_NEIGHBOUR * taller && Math.abs(letter.left - before.right) < WIDEST_SPACE * taller;
}

function letterOf(region: Region, ink: Components): Letter {
  const { left, top, right, bottom } = region;
  // With a margin, so that all the paper round it is one region.
  const glyph = newRaster({ width: right - left + 2, height: bottom - top + 2 });

  ink.forEachRun(
    (from, to, label) => {
      if (ink.regions[label - 1] !== region) return;
      const y = Math.floor(from / ink.raster.width);
      const shift = (y - top + 1) * glyph.width + 1 - left - y * ink.raster.width;
      glyph.data.fill(1, from + shift, to + shift);
    },
    top,
    bottom,
  );
  const inset = Math.ceil(STEM.inset * heightOf(region));
  const leftStrokes = Array.from({ length: inset }, (_, x) => strokesDown(glyph, x + 1)).flat();
  return {
    hasHole: new Components(complement(glyph), false).regions.length > 1,
    hasStem: leftStrokes.some((length) => length >= STEM.length * heightOf(region)),
    bars: strokesDown(glyph, glyph.width >> 1).length,
  };
}

/** The lengths of the runs of ink in one column. */
function strokesDown({ width, height, data }: Raster, x: number): number[] {
  const lengths: number[] = [];
  for (let y = 1; y < height && x < width; y++)
    if (data[y * width + x] && data[(y - 1) * width + x]) lengths[lengths.length - 1]++;
    else if (data[y * width + x]) lengths.push(1);
  return lengths;
}
