import { DAT, DAT_ROLES } from '../../formats/alphabet';
import { INK_SYMBOLS, INKS } from '../../formats/inks';
import { keyOf } from '../../formats/legends';
import { scaling } from '../../formats/placement';
import { NotAMaze, NotFlat, type Role } from '../../formats/reading';
import { CODES, type Parsed, type SymbolGrid } from '../../formats/symbol-grid';
import { borderOf, gapCountOf } from '../../maze/border';
import { colOf, rowOf } from '../../maze/maze';
import { plural } from '../../maze/words';
import { commonDivisor } from '../../structures/divisor';
import { USUAL_GAPS } from '../score';
import { type Area, FlatColours, LIGHT, type Squares } from './flat-colours';
import type { Pixels } from './png-pixels';
import { ruledSquaresOf } from './ruling';
import { type Colouring, colouringOf, fitsWell, rolesOfShades } from './wall-colour';

/** In squares a side. */
const SMALLEST_DRAWING = 20;
/** A drawing has a colour that covers this share of it, with this share of its squares among four of that colour. */
const WIDE = { cover: 0.3, inBlocks: 0.4 };
/** The share of an edge that is light: in a light frame at the least, and in a dark one at the most. */
const LIGHT_SHARE = { ofLightFrame: 0.9, ofDarkFrame: 0.3 };

/** A picture of one flat colour a square, with or without a ruling between the squares. */
export function parseFlat(pixels: Pixels): Parsed {
  const flat = new FlatColours(pixels);
  // Our own pictures have no margin, and their ends are marked if they have any.
  const isOurs =
    pixels.palette.length > INK_SYMBOLS.indexOf(DAT.end) && pixels.palette.every((colour, ink) => colour === INKS[ink]);
  const ruled = isOurs ? null : ruledSquaresOf(flat);
  // A crossword is ruled too, so only a way from a start to an end shows that this is a maze.
  const isRuled = ruled !== null && colouringOf(flat.gridOf(ruled), flat)?.isJoined;
  let squares = isRuled ? ruled : squaresOf(flat, isOurs);
  let grid = flat.gridOf(squares);
  if (grid.symbols.length === 1 && flat.colours.length > 1 && !isOurs)
    throw new NotFlat('Its colours are all dark, or all light.');
  if (grid.cells.length === 1 || (grid.symbols.length === 1 && !isOurs))
    throw new NotAMaze('This picture is all one colour.');

  const colouring = isOurs ? null : colouringOf(grid, flat);
  // Only a light margin has been cut off so far.
  if (colouring?.isFramed && colouring.floor.text !== ' ') {
    squares = partOf(squares, colouring);
    grid = flat.gridOf(squares);
  }
  // An older version's thin walls are in our own colours, with each end many pixels wide.
  const isExact = isOurs && grid.symbols.every(({ text, count }) => text !== DAT.start || count === 1);
  const isDrawing = !isExact && !isRuled && hasWideCorridors(grid);
  const hasLightFrame =
    !isOurs && !isDrawing && !isRuled && lightShareOf(edgeOf(squares, flat)) > LIGHT_SHARE.ofLightFrame;
  const problem = doubtAbout(colouring, hasLightFrame);
  const { left, top, width, height, scale } = squares;
  return {
    grid,
    format: isRuled ? 'a picture of ruled squares' : `a picture, ${plural(scale, 'pixel')} a square`,
    notes: !isRuled && width * height < flat.width * flat.height ? ['margin skipped'] : [],
    verbatim: isOurs,
    roles: colouring ? rolesOf(colouring) : { ...DAT_ROLES, ...rolesOfShades(grid, flat) },
    goals: isExact ? 'any' : undefined,
    question: problem ? { problem, settledBy: 'roles' } : undefined,
    locate: (row, col) => `Pixel row ${top + row * scale}, column ${left + col * scale}`,
    text: null,
    isDrawing,
    placement: { matrix: scaling(scale, left, top) },
  };
}

function squaresOf(flat: FlatColours, isWhole: boolean): Squares {
  const whole = { left: 0, top: 0, width: flat.width, height: flat.height };
  const ink = isWhole ? whole : withoutMargin(flat);
  const scale = squareSize(ink, flat);
  // A light wall all round looks like a margin one square wide, but the ring inside it has more than two gaps.
  const rims = [ink.left, ink.top, whole.width - ink.left - ink.width, whole.height - ink.top - ink.height];
  return { ...(rims.every((rim) => rim === scale) && gapCountOf(edgeOf(ink, flat)) > USUAL_GAPS ? whole : ink), scale };
}

function partOf({ left, top, scale }: Squares, { box }: Colouring): Squares {
  const [width, height] = [(box.right - box.left) * scale, (box.bottom - box.top) * scale];
  return { left: left + box.left * scale, top: top + box.top * scale, width, height, scale };
}

function rolesOf({ wall, floor }: Colouring): Record<string, Role> {
  return { [DAT.start]: 'start', [DAT.end]: 'end', [keyOf(wall.text)]: 'wall', [keyOf(floor.text)]: 'open' };
}

function doubtAbout(colouring: Colouring | null, hasLightFrame: boolean): string | null {
  if (colouring && !colouring.isDisputed && fitsWell(colouring)) return null;
  if (hasLightFrame && !colouring?.isDisputed)
    return 'This picture is light all round, so its walls could be the dark or the light.';
  const isUsual = colouring?.wall.text === '#' && colouring.floor.text === ' ' && !colouring.isDisputed;
  return !colouring || isUsual ? null : "Either of this picture's two colours could be the wall.";
}

/** In a maze of one square a pixel, few squares are among four of one colour. In a drawing of a maze, most are. */
function hasWideCorridors({ rows, cols, cells }: SymbolGrid): boolean {
  const SAMPLES = 250_000;
  const stride = Math.ceil(cells.length / SAMPLES) | 1;
  const [seen, inBlocks] = [0, 1].map(() => new Int32Array(CODES));
  for (let square = 0; square < (rows - 1) * cols - 1; square += stride) {
    const code = cells[square];
    seen[code]++;
    if (cells[square + 1] === code && cells[square + cols] === code && cells[square + cols + 1] === code)
      inBlocks[code]++;
  }
  return (
    Math.max(rows, cols) > SMALLEST_DRAWING &&
    inBlocks.some(
      (count, code) => count > WIDE.inBlocks * seen[code] && seen[code] > WIDE.cover * (cells.length / stride),
    )
  );
}

/** Whether each pixel on the edge of a box is light, clockwise. */
function edgeOf({ left, top, width, height }: Area, flat: FlatColours): boolean[] {
  const isLight = (pixel: number): boolean =>
    flat.indexAt(left + (pixel % width), top + Math.floor(pixel / width)) === LIGHT;
  const size = { rows: height, cols: width };
  return Array.from(borderOf(size), (square) => isLight(rowOf(size, square) * width + colOf(size, square)));
}

function lightShareOf(edge: boolean[]): number {
  return edge.filter(Boolean).length / edge.length;
}

/** The box around the ink, if the ink forms a frame; else the whole picture. */
function withoutMargin(flat: FlatColours): Area {
  const { width, height } = flat;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    let [first, last] = [0, width - 1];
    while (first < width && flat.indexAt(first, y) === LIGHT) first++;
    if (first === width) continue;
    while (flat.indexAt(last, y) === LIGHT) last--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, last), y];
  }
  const ink = { left, top, width: right - left + 1, height: bottom - top + 1 };
  return right >= left && lightShareOf(edgeOf(ink, flat)) < LIGHT_SHARE.ofDarkFrame
    ? ink
    : { left: 0, top: 0, width, height };
}

/** The largest size that every change of colour is a multiple of. */
function squareSize({ left, top, width, height }: Area, flat: FlatColours): number {
  let size = commonDivisor(width, height);
  for (let y = 0; y < height && size > 1; y++) {
    for (let x = 0; x < width; x++) {
      const index = flat.indexAt(left + x, top + y);
      if (x > 0 && index !== flat.indexAt(left + x - 1, top + y)) size = commonDivisor(size, x);
      if (y > 0 && index !== flat.indexAt(left + x, top + y - 1)) size = commonDivisor(size, y);
    }
  }
  return size;
}
