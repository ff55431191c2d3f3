// Reads a maze of square cells, thin-walled or in blocks, as a true maze.

import { multiply, type Placement, scaling } from '../formats/placement';
import type { Point } from '../maze/geometry';
import { contains, type GridMaze, OPEN, solidMaze, WALL } from '../maze/maze';
import { openBreaches } from './breaches';
import { isInner, settleDoors } from './doors';
import { dottedCells, isSolid } from './dots';
import type { Walls } from './find-walls';
import { toExtentOfWalls } from './grid-extent';
import { blockSizeOf, crossingsOf, filledIn, type GridLines, gridLinesOf, isBlocky } from './grid-lines';
import { rescoreDoorsByMarks } from './hidden-doors';
import { without } from './pixelwise';
import { percentile, type Raster, type Rgba } from './raster';
import type { Frame } from './straighten';
import { signsOffLines } from './true-signs';
import { blockScores, JUST_OPEN, thinScores, WALL_LIKE } from './wall-scores';
import { Warped } from './warped';

export interface GridReading {
  maze: GridMaze;
  placement: Placement;
  /** Squares that are neither plainly wall nor plainly open. */
  unsure(): number[];
  blots(): number[];
  /** The middles of the cells with a dot or a sign in them. */
  dots: Point[];
  isThin: boolean;
}

/** What a `Flat` holds, before it is straightened. */
interface Tones {
  darkness: Raster;
  covered: Raster;
  threshold: number;
  /** Null unless its walls are the dark. */
  image: Rgba | null;
}

/** The share of the walls' edges that must lie on the grid's lines. */
const LEAST_FIT = 0.8;
/** With a greater share of its walls in doubt, the grid is the wrong one. */
const MOST_UNSURE = 0.06;
/** The scores that are too close to call. */
const UNSURE = [0.22, 0.62];
/** The score of a door with far more ink than a wall has. */
const BLOT = 1.6;
/** The score of the palest line that is more than JPEG's ripples. */
const PALEST_WALL = 0.05;
/** How many times the score of a smudged open door a pale wall must have. */
const ABOVE_NOISE = 4;
/** The quantile of the open doors' scores at which a smudged one lies. */
const SMUDGED = 0.9;
/** A small maze may have so many doubtful walls besides its share. */
const ALWAYS_ALLOWED_UNSURE = 2;
/** A wall with a lower score may be a line of pencil. */
const FULL_WALL = 0.8;
/** Cells are about square, so a spacing that is so many times the other axis's has missed every other line. */
const DOUBLED = 1.7;
/** Only a thin-walled maze with fewer lines than this could miss every other one. */
const FEW_LINES = 6;
/** The shares of a line's squares that are wall: in a border at the least, and in a stray line at the most. */
const SOLIDITY = { border: 0.8, stray: 0.3 };
/** In squares: how far beyond the border an arrow or a word brings lines in. */
const DEEPEST_STRAY = 4;

/** Null if the walls do not lie on a grid, unless the user `insists`. */
export function readGrid(walls: Walls, frame: Frame, picture: Tones, insists: boolean): GridReading | null {
  const pitch = walls.corridor + walls.thickness;
  const margin = Math.ceil(pitch);
  const matrix = multiply(frame.matrix, scaling(1, -margin, -margin));
  const extent = { width: frame.width + 2 * margin, height: frame.height + 2 * margin };
  // Only the maze's own ink places the lines, but any ink except a sign can be a wall on them.
  const flattened = (raster: Raster): Warped => new Warped(raster, matrix, extent);
  const flatOwn = flattened(without(picture.darkness, without(walls.allInk, walls.ink)));
  function linesThatFit(isAcross: boolean): GridLines | null {
    const lines = gridLinesOf(flatOwn, picture.threshold, isAcross, walls.corridor, walls.thickness);
    return lines && (insists || lines.fit >= LEAST_FIT) ? lines : null;
  }
  const across = linesThatFit(true);
  const down = across && linesThatFit(false);
  if (!across || !down) return null;

  const isThin = !(isBlocky(across) && isBlocky(down));
  const middlesAlong = (lines: GridLines, other: GridLines): number[] | null => {
    const crossingsAt = (scan: number): number[] => crossingsOf(flatOwn, picture.threshold, other === across, scan);
    return middlesOf(isThin ? toExtentOfWalls(lines, other, crossingsAt) : lines, other, isThin);
  };
  const [xs, ys] = [middlesAlong(across, down), middlesAlong(down, across)];
  if (!xs || !ys || xs.length * ys.length > picture.darkness.data.length) return null;
  const flat = { ...picture, darkness: flattened(picture.darkness), covered: flattened(picture.covered) };
  const corridor = isThin ? across.spacing - across.thickness : xs[1] - xs[0];
  const dotted = dottedCells(flat.darkness, xs, ys, corridor);
  const thinScoresWithout = (mask: Raster | null): Float32Array => {
    const darkness = mask ? flattened(without(picture.darkness, mask)) : flat.darkness;
    return thinScores({ ...flat, darkness }, xs, ys, across, down, dotted);
  };
  const grid = { across, down, xs, ys, matrix };
  const scores = isThin
    ? thinScoresWithout(walls.signs && signsOffLines(walls.signs, grid))
    : blockScores(flat, xs, ys);
  if (isThin && picture.image) rescoreDoorsByMarks(scores, picture.image, flat.covered, grid);
  const pencil = isThin && scores.some(isLightWall) ? walls.pencil() : null;
  // A wall that is all pencil is taken for open, but stays in doubt.
  for (const [square, score] of pencil ? thinScoresWithout(pencil).entries() : [])
    if (score < UNSURE[0]) scores[square] = Math.min(scores[square], JUST_OPEN);
  const dots = isThin
    ? dotted
    : dotted.filter(
        (cell) => !isSolid(flat.darkness, xs[cell % xs.length], ys[Math.floor(cell / xs.length)], corridor),
      );
  if (!isThin) for (const dot of dots) scores[dot] = JUST_OPEN;

  const [[left, right], [top, bottom]] = [true, false].map((isAcross) =>
    borderedPart(scores, xs.length, ys.length, isAcross, isThin),
  );
  const maze = solidMaze({ rows: bottom - top, cols: right - left });
  const scoreOf = (square: number): number =>
    scores[(top + Math.floor(square / maze.cols)) * xs.length + left + (square % maze.cols)];
  const faintest = isThin ? faintestWallAmong(scores, xs.length) : UNSURE[0];
  const unsure: number[] = [];
  for (let square = 0; square < maze.squares.length; square++) {
    const score = scoreOf(square);
    maze.squares[square] = score >= WALL_LIKE ? WALL : OPEN;
    if (score > faintest && score < UNSURE[1]) unsure.push(square);
  }
  const tooClose = unsure.filter((square) => scoreOf(square) > UNSURE[0]).length;
  if (!insists && tooClose > ALWAYS_ALLOWED_UNSURE + (MOST_UNSURE * maze.squares.length) / (isThin ? 2 : 1))
    return null;
  if (isThin) {
    settleDoors(maze, unsure, scoreOf);
    openBreaches(maze, flat, xs.slice(left, right), ys.slice(top, bottom));
  }
  return {
    maze,
    unsure: () => unsure,
    blots: () =>
      isThin ? [...maze.squares.keys()].filter((square) => scoreOf(square) > BLOT && isInner(maze, square)) : [],
    dots: dots
      .map((dot) => ({ row: Math.floor(dot / xs.length) - top, col: (dot % xs.length) - left }))
      .filter((position) => contains(maze, position))
      .map(({ row, col }) => ({ x: col + 0.5, y: row + 0.5 })),
    isThin,
    placement: { matrix, xs: stopsOf(xs.slice(left, right)), ys: stopsOf(ys.slice(top, bottom)) },
  };
}

/** On a clean page the open doors are blank, and so a much paler line than usual stands out as a wall. */
function faintestWallAmong(scores: Float32Array, cols: number): number {
  const open = scores.filter(
    (score, square) => (Math.floor(square / cols) + (square % cols)) % 2 === 1 && score < WALL_LIKE,
  );
  return Math.min(UNSURE[0], PALEST_WALL + ABOVE_NOISE * percentile(open, SMUDGED));
}

function isLightWall(score: number): boolean {
  return score >= WALL_LIKE && score < FULL_WALL;
}

/** The middle of each square along one axis. */
function middlesOf(lines: GridLines, other: GridLines, isThin: boolean): number[] | null {
  if (!isThin) {
    const [own, others] = [blockSizeOf(lines), blockSizeOf(other)];
    return filledIn(lines.places, own > DOUBLED * others ? own / 2 : own);
  }
  const unit =
    lines.places.length < FEW_LINES && lines.spacing > DOUBLED * other.spacing ? lines.spacing / 2 : lines.spacing;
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
    for (let depth = 0, deepest = DEEPEST_STRAY; depth <= deepest && depth < count / 3; depth += step) {
      const share = solidity(lineAt(depth));
      // Blocks with a wholly blank line inside them are no border, however many, but may be the edge of the table.
      const isAttached = isThin || solidity(lineAt(depth + 1)) > 0;
      if (isAttached && share >= SOLIDITY.border) return depth;
      if (isAttached && share > SOLIDITY.stray) break;
      if (share === 0) deepest += step;
    }
    return 0;
  };
  return [strayLines((depth) => depth), count - strayLines((depth) => count - 1 - depth)];
}
