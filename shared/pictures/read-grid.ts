// Reads a maze of square cells, thin-walled or in blocks, as a true maze.

import { multiply, type Placement, scaling } from '../formats/placement';
import { contains, type GridMaze, OPEN, solidMaze, WALL } from '../maze/maze';
import { dottedCells, isSolid } from './dots';
import type { Walls } from './find-walls';
import { blockSizeOf, filledIn, type GridLines, gridLinesOf, isBlocky } from './grid-lines';
import { newRaster, type Raster } from './raster';
import { type Frame, warped } from './straighten';
import { pencilIn } from './strokes';
import { blockScores, type Flat, thinScores, WALL_LIKE } from './wall-scores';

export interface GridReading {
  maze: GridMaze;
  placement: Placement;
  /** Squares that are neither plainly wall nor plainly open. */
  unsure: number[];
  /** Cells with a dot or a sign in them. */
  dots: number[];
  isThin: boolean;
}

const LEAST_FIT = 0.8;
const MOST_UNSURE = 0.06;
/** The scores that are too close to call. */
const UNSURE = [0.22, 0.62];

/** Null if the walls do not lie on a grid, unless the user `insists`. */
export function readGrid(walls: Walls, frame: Frame, picture: Flat, insists: boolean): GridReading | null {
  const pitch = walls.corridor + walls.thickness;
  const margin = Math.ceil(pitch);
  const matrix = multiply(frame.matrix, scaling(1, -margin, -margin));
  const extent = { width: frame.width + 2 * margin, height: frame.height + 2 * margin };
  // Only the maze's own ink places the lines, but any ink except a sign can be a wall on them.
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
    covered: picture.covered.data.includes(255) ? warped(picture.covered, matrix, extent) : newRaster(extent),
  };
  const corridor = isThin ? across.spacing - across.thickness : xs[1] - xs[0];
  const dotted = dottedCells(flat.darkness, xs, ys, corridor);
  const thinScoresWithout = (mask: Raster | null): Float32Array => {
    const data = mask && picture.darkness.data.map((value, at) => (mask.data[at] ? 0 : value));
    const darkness = data ? warped({ ...mask, data }, matrix, extent) : flat.darkness;
    return thinScores({ ...flat, darkness }, xs, ys, across, down, dotted);
  };
  const scores = isThin ? thinScoresWithout(walls.signs) : blockScores(flat, xs, ys);
  const pencil = isThin && scores.some(isLightWall) ? pencilIn(walls.ink, walls.thickness) : null;
  // A wall that is all pencil is taken for open, but stays in doubt.
  for (const [square, score] of pencil ? thinScoresWithout(pencil).entries() : [])
    if (score < UNSURE[0]) scores[square] = Math.min(scores[square], WALL_LIKE - 0.01);
  const dots = isThin
    ? dotted
    : dotted.filter(
        (cell) => !isSolid(flat.darkness, xs[cell % xs.length], ys[Math.floor(cell / xs.length)], corridor),
      );
  if (!isThin) for (const dot of dots) scores[dot] = WALL_LIKE - 0.01;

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
    dots: dots
      .map((dot) => ({ row: Math.floor(dot / xs.length) - top, col: (dot % xs.length) - left }))
      .filter((position) => contains(maze, position))
      .map(({ row, col }) => row * maze.cols + col),
    isThin,
    placement: { matrix, xs: stopsOf(xs.slice(left, right)), ys: stopsOf(ys.slice(top, bottom)) },
  };
}

function isLightWall(score: number): boolean {
  return score >= WALL_LIKE && score < 0.8;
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
    for (let depth = 0, deepest = 4; depth <= deepest && depth < count / 3; depth += step) {
      const share = solidity(lineAt(depth));
      if (share >= 0.8) return depth;
      if (share > 0.3) break;
      if (share === 0) deepest += step;
    }
    return 0;
  };
  return [strayLines((depth) => depth), count - strayLines((depth) => count - 1 - depth)];
}
