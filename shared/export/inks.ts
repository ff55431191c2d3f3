import { MAX_COST, OPEN } from '../maze/maze';

/** An ink is an index into INKS. The first ten are a square's own value: wall, open, then terrain. */
export const PATH_INK = MAX_COST + 1;
export const START_INK = MAX_COST + 2;
export const END_INK = MAX_COST + 3;

const TERRAIN = [0xefece4, 0xe5e1d6, 0xdbd6c8, 0xd1cbba, 0xc7c0ac, 0xbdb59e, 0xb3aa90, 0xa99f82];
/** The path is darker over dearer ground, so that a solved picture still holds every cost. */
const PATH_OVER_TERRAIN = [0xe98700, 0xe28200, 0xdb7d00, 0xd47800, 0xcd7300, 0xc66e00, 0xbf6900, 0xb86400];

export function pathInkOver(value: number): number {
  return value > OPEN ? END_INK + value - OPEN : PATH_INK;
}

/** The colours of exported pictures, as 0xRRGGBB. */
export const INKS: readonly number[] = [
  0x000000,
  0xffffff,
  ...TERRAIN,
  0xf08c00,
  0x0b8a5b,
  0xc8283c,
  ...PATH_OVER_TERRAIN,
];

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}
