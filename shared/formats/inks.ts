import { DAT } from './alphabet';

const TERRAIN = [0xefece4, 0xe5e1d6, 0xdbd6c8, 0xd1cbba, 0xc7c0ac, 0xbdb59e, 0xb3aa90, 0xa99f82];
/** The path is darker over dearer ground, so that a solved picture still holds every cost. */
const PATH_OVER_TERRAIN = [0xe98700, 0xe28200, 0xdb7d00, 0xd47800, 0xcd7300, 0xc66e00, 0xbf6900, 0xb86400];

/** The palette of an exact PNG, which stored pictures depend on. The first ten are for a square's own value. */
export const INKS: readonly number[] = [
  0x000000,
  0xffffff,
  ...TERRAIN,
  0xf08c00,
  0x0b8a5b,
  0xc8283c,
  ...PATH_OVER_TERRAIN,
];

/** The .dat character that each ink stands for. */
export const INK_SYMBOLS = DAT.squares + DAT.path + DAT.start + DAT.end + DAT.squares.slice(2);

export function pathInkOver(value: number): number {
  return INK_SYMBOLS.lastIndexOf(value > 1 ? DAT.squares[value] : DAT.path);
}
