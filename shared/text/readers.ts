import { gridReader } from './grid-reader';
import { withOrWithoutLabels } from './labels';
import { LAYOUTS, PLAIN, SPACED_OUT, VERBATIM } from './layouts';
import { readLineArt } from './line-art';
import { readLists, readLongString, readStrings } from './literals';
import { readWallLines } from './micromouse';
import type { Reader } from './proposal';
import { readWallDigits } from './wall-digits';
import { readWallObjects } from './wall-objects';

/** Every way to read a text. Their order does not matter, as the evidence decides between them. */
export const READERS: Reader[] = [
  ...LAYOUTS.map((layout) => withOrWithoutLabels(gridReader(layout))),
  readLists,
  readStrings,
  readLongString,
  withOrWithoutLabels(readLineArt),
  readWallDigits,
  readWallLines,
  readWallObjects,
];

/** A rectangle of .dat characters has one character a square, unless every second column is blank. */
export const DAT_READERS: Reader[] = [PLAIN, ...SPACED_OUT].map(gridReader);

export const readVerbatim: Reader = (source) =>
  gridReader(VERBATIM)(source).map((proposal) => ({ ...proposal, isVerbatim: true }));
