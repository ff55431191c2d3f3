// Reads START, FINISH and their like. So few words can be told from others by a handful of features of each letter.

import { distanceBetween, type Point } from '../maze/geometry';
import { END_NAMES, type EndName } from '../maze/maze';
import { Components } from './components';
import { complement } from './pixelwise';
import { newRaster, type Raster } from './raster';
import { centreOf, type Region, touchesEdge } from './region';

const WORDS: Record<EndName, string[]> = {
  start: ['In', 'Start', 'Start here', 'Begin', 'Enter', 'Entry', 'Entrance'],
  end: ['End', 'End here', 'Out', 'Exit', 'Goal', 'Finish', 'Finish here'],
};
const SPELLINGS = END_NAMES.flatMap((end) => {
  const words = WORDS[end].map((word) => word.replace(' ', ''));
  const spellings = words.flatMap((word) => [word, word.toUpperCase(), word.toLowerCase()]);
  return [end[0].toUpperCase(), ...spellings].map((text) => ({ end, text }));
});
/** The letters that have a feature in any font, and those that have it in some. */
const FEATURES: Record<keyof Letter, { always: string; sometimes: string }> = {
  hasHole: { always: 'ABDORabdego', sometimes: '' },
  hasStem: { always: 'BDEFHLNRbhnr', sometimes: 'CGIOTUcefilotu' },
  isShort: { always: 'acegnorsuxy', sometimes: 'it' },
  isNarrow: { always: '', sometimes: 'EFILfilrt' },
  isWide: { always: 'ACDGOXYacenoux', sometimes: 'BEFHLNRSTUbdghrsy' },
  isBroad: { always: '', sometimes: '' },
  hasThreeBars: { always: 'BESes', sometimes: 'FGRag' },
  hasOneBar: { always: 'HINTUYhilnuy', sometimes: 'LXfrtx' },
  isForkedAbove: { always: 'BDHNORUYegnouy', sometimes: 'ACGXabcdhrsx' },
  isForkedBelow: { always: 'BDHNORUabdhnou', sometimes: 'ACGSXcegsx' },
};

/** In pixels. A lower letter's hole is lost in the blur. */
export const LOWEST_LETTER = 7;
// As shares of the taller of two letters. A line goes on over a space, so that no word of a title stands alone.
const LOWEST_NEIGHBOUR = 0.55;
const WIDEST_SPACE = 1.3;
const WIDEST_IN_A_WORD = 0.25;
const FEWEST_IN_A_WORD = 3;
/** As shares of a letter's height: how long a stem is, and how far from the left it may stand. */
const STEM = { length: 0.85, inset: 0.27 };
/** As shares of a word's height: its least and its greatest width for each letter. */
const LETTER_WIDTH = { least: 0.4, most: 1.2 };
/** As shares of a letter's height: its width if it is narrow, wide or broad, and where a line across it may meet a fork. */
const SHAPE = { narrow: 0.45, wide: 0.68, broad: 1.25, above: 0.3, below: 0.7 };
/** As a share of the word's height: how far below its top a short letter begins. */
const SHORT = 0.14;
/** Blur and odd fonts spoil one feature in so many letters. */
const LETTERS_PER_SLIP = 4;

interface Letter {
  hasHole: boolean;
  /** An upright stroke of its whole height, on its left. */
  hasStem: boolean;
  isShort: boolean;
  isNarrow: boolean;
  isWide: boolean;
  /** As only M and W are. */
  isBroad: boolean;
  /** Of the strokes that a line down its middle crosses. */
  hasThreeBars: boolean;
  hasOneBar: boolean;
  /** A line across it crosses more than one stroke. */
  isForkedAbove: boolean;
  isForkedBelow: boolean;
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
    .map((line) => wordOf(line.map((region) => letterOf(region, line, ink))))
    .find(Boolean);
}

/** It is upright, and set close to another of a line of letters. */
export function isInAWord(region: Region, ink: Components): boolean {
  const line = linesIn(ink).find((each) => each.includes(region)) ?? [];
  const isClose = (other: Region): boolean =>
    other !== region &&
    Math.max(other.left - region.right, region.left - other.right) < WIDEST_IN_A_WORD * heightOf(region);
  return line.length >= FEWEST_IN_A_WORD && region.right - region.left < heightOf(region) && line.some(isClose);
}

function isShapedLikeWord(line: Region[]): boolean {
  const width = (line[line.length - 1].right - line[0].left) / line.length / Math.max(...line.map(heightOf));
  const hasSpelling = SPELLINGS.some(({ text }) => text.length === line.length);
  return hasSpelling && width > LETTER_WIDTH.least && width < LETTER_WIDTH.most;
}

function wordOf(letters: Letter[]): Word | undefined {
  const fitting = SPELLINGS.filter(
    ({ text }) =>
      text.length === letters.length &&
      letters.flatMap((letter, at) => slipsIn(letter, text[at])).length <= letters.length / LETTERS_PER_SLIP,
  );
  const [end, other] = new Set(fitting.map((each) => each.end));
  return end && !other ? { end, letters: letters.length } : undefined;
}

/** The features that rule out a character. */
function slipsIn(letter: Letter, character: string): string[] {
  return (Object.keys(FEATURES) as (keyof Letter)[]).filter((feature) => {
    const { always, sometimes } = FEATURES[feature];
    return !sometimes.includes(character) && letter[feature] !== always.includes(character);
  });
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

function letterOf(region: Region, line: Region[], ink: Components): Letter {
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
  const [width, height] = [right - left, bottom - top];
  const down = (x: number): number[] => strokesAlong(glyph, x + 1, glyph.width, glyph.height);
  const isForked = (share: number): boolean =>
    strokesAlong(glyph, (1 + Math.floor(share * height)) * glyph.width, 1, glyph.width).length > 1;
  const leftStrokes = Array.from({ length: Math.min(width, Math.ceil(STEM.inset * height)) }, (_, x) => down(x)).flat();
  const bars = down(width >> 1).length;
  return {
    hasHole: new Components(complement(glyph), false).regions.length > 1,
    hasStem: leftStrokes.some((length) => length >= STEM.length * height),
    isShort: top - Math.min(...line.map((each) => each.top)) > SHORT * Math.max(...line.map(heightOf)),
    isNarrow: width < SHAPE.narrow * height,
    isWide: width > SHAPE.wide * height,
    isBroad: width > SHAPE.broad * height,
    hasThreeBars: bars >= 3,
    hasOneBar: bars === 1,
    isForkedAbove: isForked(SHAPE.above),
    isForkedBelow: isForked(SHAPE.below),
  };
}

/** The lengths of the runs of ink among so many pixels, a step apart. The first is paper. */
function strokesAlong({ data }: Raster, first: number, step: number, count: number): number[] {
  const lengths: number[] = [];
  for (let at = first + step; at < first + count * step; at += step)
    if (data[at] && data[at - step]) lengths[lengths.length - 1]++;
    else if (data[at]) lengths.push(1);
  return lengths;
}
