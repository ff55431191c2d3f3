// Reads a maze of square cells, thin-walled or in blocks, as a true maze.
import { type GridMaze, OPEN, solidMaze, WALL } from '../maze/maze';
import type { Walls } from './find-walls';
import { blockSizeOf, filledIn, type GridLines, gridLinesOf, isBlocky } from './grid-lines';
import { multiply, type Placement, scaling } from './placement';
import { percentile, type Raster, sample } from './raster';
import { type Frame, warped } from './straighten';

export interface GridReading {
  maze: GridMaze;
  placement: Placement;
  /** Squares that are neither plainly wall nor plainly open. */
  unsure: number[];
  isThin: boolean;
}

/** What the picture shows, straightened. */
interface Flat {
  darkness: Raster;
  /** Not 0 where a coloured mark hides what lies under it. */
  covered: Raster;
  threshold: number;
}

const LEAST_FIT = 0.8;
const MOST_UNSURE = 0.06;
/** How much a square looks like wall, from 0 to 1, and the range in which that is too close to call. */
const WALL_LIKE = 0.42;
const UNSURE = [0.22, 0.62];
const SAMPLES_ALONG = 7;

/** Null if the walls do not lie on a grid, unless the user `insists`. */
export function readGrid(walls: Walls, frame: Frame, picture: Flat, insists: boolean): GridReading | null {
  const pitch = walls.corridor + walls.thickness;
  const margin = Math.ceil(pitch);
  const matrix = multiply(frame.matrix, scaling(1, -margin, -margin));
  const extent = { width: frame.width + 2 * margin, height: frame.height + 2 * margin };
  // Only the maze's own ink places the lines, but any ink can be a wall on them.
  const own = {
    ...walls.ink,
    data: picture.darkness.data.map((value, at) => (value < picture.threshold || walls.ink.data[at] ? value : 0)),
  };
  const flatOwn = warped(own, matrix, extent);
  const [across, down] = [true, false].map((isAcross) =>
    gridLinesOf(flatOwn, picture.threshold, isAcross, walls.corridor, walls.thickness),
  );
  if (!across || !down || (!insists && Math.min(across.fit, down.fit) < LEAST_FIT)) return null;

  const isThin = !(isBlocky(across) && isBlocky(down));
  const [xs, ys] = [across, down].map((lines, axis) => middlesOf(lines, axis === 0 ? down : across, isThin));
  if (!xs || !ys || xs.length * ys.length > picture.darkness.data.length) return null;
  const flat = {
    ...picture,
    darkness: warped(picture.darkness, matrix, extent),
    covered: warped(picture.covered, matrix, extent),
  };
  const scores = isThin ? thinScores(flat, xs, ys, across, down) : blockScores(flat, xs, ys);

  const [[left, right], [top, bottom]] = [true, false].map((isAcross) =>
    borderedPart(scores, xs.length, ys.length, isAcross, isThin),
  );
  const maze = solidMaze({ rows: bottom - top, cols: right - left });
  const unsure: number[] = [];
  for (let square = 0; square < maze.squares.length; square++) {
    const score = scores[(top + Math.floor(square / maze.cols)) * xs.length + left + (square % maze.cols)];
    maze.squares[square] = score >= WALL_LIKE ? WALL : OPEN;
    if (score > UNSURE[0] && score < UNSURE[1]) unsure.push(square);
  }
  if (!insists && unsure.length > 2 + (MOST_UNSURE * maze.squares.length) / (isThin ? 2 : 1)) return null;
  return {
    maze,
    unsure,
    isThin,
    placement: { matrix, xs: stopsOf(xs.slice(left, right)), ys: stopsOf(ys.slice(top, bottom)) },
  };
}

/** The middle of each square along one axis. */
function middlesOf(lines: GridLines, other: GridLines, isThin: boolean): number[] | null {
  if (!isThin) {
    const [own, others] = [blockSizeOf(lines), blockSizeOf(other)];
    return filledIn(lines.places, own > 1.7 * others ? own / 2 : own);
  }
  // A small maze may show only every other line one way.
  const unit = lines.places.length < 6 && lines.spacing > 1.7 * other.spacing ? lines.spacing / 2 : lines.spacing;
  return (
    filledIn(lines.places, unit)?.flatMap((place, index, all) =>
      index === 0 ? [place] : [(all[index - 1] + place) / 2, place],
    ) ?? null
  );
}

/** See `Placement`. */
function stopsOf(middles: number[]): number[] {
  const padded = [
    2 * middles[0] - middles[1],
    ...middles,
    2 * middles[middles.length - 1] - middles[middles.length - 2],
  ];
  return padded
    .slice(1)
    .flatMap((middle, index) => [(padded[index] + middle) / 2, middle])
    .slice(0, -1);
}

function blockScores({ darkness, covered, threshold }: Flat, xs: number[], ys: number[]): Float32Array {
  const reach = 0.2 * (xs[1] - xs[0]);
  return new Float32Array(xs.length * ys.length).map((_, square) => {
    const [x, y] = [xs[square % xs.length], ys[Math.floor(square / xs.length)]];
    const values: number[] = [];
    for (let spot = 0; spot < 9; spot++) {
      const [spotX, spotY] = [x + ((spot % 3) - 1) * reach, y + (Math.floor(spot / 3) - 1) * reach];
      if (sample(covered, spotX, spotY) < 64) values.push(sample(darkness, spotX, spotY));
    }
    return (percentile(values, 0.5) / threshold) * WALL_LIKE;
  });
}

/** A wall is judged by the ink across it, which blur spreads but does not lessen, against the usual wall's. */
function thinScores(flat: Flat, xs: number[], ys: number[], across: GridLines, down: GridLines): Float32Array {
  const cols = xs.length;
  const scores = new Float32Array(cols * ys.length);
  for (const isUpright of [true, false]) {
    const [lines, others] = isUpright ? [across, down] : [down, across];
    const squares: number[] = [];
    for (let row = isUpright ? 1 : 0; row < ys.length; row += 2) {
      for (let col = isUpright ? 0 : 1; col < cols; col += 2) {
        const length = isUpright ? ys[row + 1] - ys[row - 1] : xs[col + 1] - xs[col - 1];
        const reach = Math.min(0.36 * lines.spacing, lines.thickness / 2 + Math.max(1.5, 0.16 * lines.spacing));
        scores[row * cols + col] = inkAcross(
          flat,
          xs[col],
          ys[row],
          isUpright,
          0.55 * (length - others.thickness),
          reach,
        );
        squares.push(row * cols + col);
      }
    }
    const inks = squares.map((square) => scores[square]).filter((ink) => ink >= 0);
    const usual = usualOf(inks);
    for (const square of squares) {
      const [line, count] = isUpright ? [square % cols, cols] : [Math.floor(square / cols), ys.length];
      // Where a mark hides the whole of a wall, the guess is that only the border goes on under it.
      const guess = WALL_LIKE + (line === 0 || line === count - 1 ? 0.01 : -0.01);
      scores[square] = scores[square] < 0 ? guess : (scores[square] / usual) * (120 / flat.threshold);
    }
  }
  for (let row = 0; row < ys.length; row += 2) for (let col = 0; col < cols; col += 2) scores[row * cols + col] = 1;
  return scores;
}

/** The median of the heavier of the two kinds of value. */
function usualOf(inks: number[]): number {
  let usual = percentile(inks, 0.8) || percentile(inks, 1);
  for (let round = 0; round < 3; round++)
    usual = percentile(
      inks.filter((ink) => ink > 0.35 * usual),
      0.5,
    );
  return usual;
}

/** How much ink a line across the wall meets, at most places along it. -1 if it is hidden. */
function inkAcross(
  { darkness, covered }: Flat,
  x: number,
  y: number,
  isUpright: boolean,
  length: number,
  reach: number,
): number {
  const GRAIN = 40;
  const steps = Math.min(12, Math.ceil(reach));
  const inks: number[] = [];
  for (let index = 0; index < SAMPLES_ALONG; index++) {
    const along = length * (index / (SAMPLES_ALONG - 1) - 0.5);
    let ink = 0;
    for (let step = -steps; step <= steps; step++) {
      const aside = (reach * step) / steps;
      ink += Math.max(
        0,
        (isUpright ? sample(darkness, x + aside, y + along) : sample(darkness, x + along, y + aside)) - GRAIN,
      );
    }
    const isHidden = (isUpright ? sample(covered, x, y + along) : sample(covered, x + along, y)) > 230;
    if (!isHidden) inks.push((ink * reach) / steps);
  }
  return inks.length === 0 ? -1 : inks.sort((one, other) => one - other)[Math.floor(0.45 * inks.length)];
}

/** Leaves out lines beyond the border, which an arrow or a word against it brought in. */
function borderedPart(
  scores: Float32Array,
  cols: number,
  rows: number,
  isAcross: boolean,
  isThin: boolean,
): [from: number, to: number] {
  const [count, length] = isAcross ? [cols, rows] : [rows, cols];
  const step = isThin ? 2 : 1;
  const solidity = (line: number): number => {
    let walls = 0;
    for (let at = step - 1; at < length; at += step)
      walls += Number(scores[isAcross ? at * cols + line : line * cols + at] >= WALL_LIKE);
    return walls / Math.floor(length / step);
  };
  const strayLines = (lineAt: (depth: number) => number): number => {
    for (let depth = 0; depth <= 4 && depth < count / 3; depth += step) {
      if (solidity(lineAt(depth)) >= 0.8) return depth;
      if (solidity(lineAt(depth)) > 0.3) break;
    }
    return 0;
  };
  return [strayLines((depth) => depth), count - strayLines((depth) => count - 1 - depth)];
}
