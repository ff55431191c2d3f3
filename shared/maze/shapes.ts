// All that differs between shapes, but for how their cells fit together, which is in `tilings/`.

import type { Shape, Size } from './maze';
import type { Sizing } from './size';
import { IN_CELLS, IN_RINGS, IN_SQUARES, oversizeProblem, squaresFor } from './size';
import { firstCellsOf } from './tilings/round';
import { formatSize, plural } from './words';

export interface ShapeFacts {
  name: string;
  shortName: string;
  /** Its walls are squares like any other. In every other shape they are lines between the cells. */
  isGrid: boolean;
  /** What one of its nodes is called, and how many lie from the middle of a cell to the middle of the next. */
  node: 'square' | 'cell';
  nodesPerCell: number;
  takesOutline: boolean;
  sizing: Sizing;
  /** What its size in cells counts. */
  unit: string;
  describe(size: Size): string;
  /** How many cells a generator has to join. */
  cellCount(size: Size): number;
  /** The size that has about `side` times `side` cells, and is `aspect` times as high as wide. */
  sizeWith(side: number, aspect: number): Size;
  /** The size that fills the same room as a square maze of so many cells, to stand beside it on a page. */
  sizeBeside(cells: Size): Size;
  /** In the maze's units: the room for a number in a node, and the radius of a marker between thin walls. */
  labelRoom: number;
  markerRadius: number;
  /** Of a corridor that is drawn as a wide path, with a gap between it and the next. */
  pathWidth: number;
  /** Heavier lines would meet across the narrowest door. */
  heaviestLine: number;
}

const cells = (count: number): number => Math.max(3, Math.round(count));
const tall = (side: number, aspect: number): number => side * Math.sqrt(aspect);
const wide = (side: number, aspect: number): number => side / Math.sqrt(aspect);

const TILED = {
  isGrid: false,
  node: 'cell',
  nodesPerCell: 1,
  takesOutline: true,
  sizing: IN_CELLS,
  cellCount: ({ rows, cols }: Size) => rows * cols,
  labelRoom: 1.7,
  pathWidth: 1.25,
  heaviestLine: 1.2,
  markerRadius: 0.74,
} as const;

export const SHAPES: Record<Shape, ShapeFacts> = {
  square: {
    name: 'Square',
    shortName: 'Square',
    isGrid: true,
    node: 'square',
    nodesPerCell: 2,
    takesOutline: true,
    sizing: IN_SQUARES,
    unit: 'cell',
    describe: formatSize,
    cellCount: ({ rows, cols }) => ((rows - 1) >> 1) * ((cols - 1) >> 1),
    sizeWith: (side, aspect) => ({
      rows: squaresFor(cells(tall(side, aspect))),
      cols: squaresFor(cells(wide(side, aspect))),
    }),
    sizeBeside: ({ rows, cols }) => ({ rows: squaresFor(rows), cols: squaresFor(cols) }),
    labelRoom: 1,
    pathWidth: 1.35,
    heaviestLine: 1.2,
    markerRadius: 0.74,
  },
  round: {
    ...TILED,
    name: 'Round',
    shortName: 'Round',
    takesOutline: false,
    sizing: IN_RINGS,
    unit: 'ring',
    describe: ({ rows }) => plural(rows, 'ring'),
    cellCount: ({ rows }) => firstCellsOf(rows)[rows],
    sizeWith: (side) => ({ rows: cells(0.58 * side), cols: cells(0.58 * side) }),
    sizeBeside: ({ rows, cols }) => ({ rows: Math.max(2, Math.round(Math.min(rows, cols) / 2)), cols }),
  },
  hex: {
    ...TILED,
    name: 'Hexagonal',
    shortName: 'Hex',
    unit: 'hexagon',
    heaviestLine: 1,
    describe: (size) => `${formatSize(size)} hexagons`,
    sizeWith: (side, aspect) => ({ rows: cells(1.07 * tall(side, aspect)), cols: cells(0.93 * wide(side, aspect)) }),
    sizeBeside: (size) => size,
  },
  triangle: {
    ...TILED,
    name: 'Triangular',
    shortName: 'Triangle',
    unit: 'triangle',
    describe: (size) => `${formatSize(size)} triangles`,
    sizeWith: (side, aspect) => ({
      rows: cells(0.76 * tall(side, aspect)),
      cols: cells(1.32 * wide(side, aspect)) | 1,
    }),
    sizeBeside: ({ rows, cols }) => ({ rows: Math.max(2, Math.round(0.72 * rows)), cols: Math.round(1.25 * cols) | 1 }),
    labelRoom: 1.4,
    pathWidth: 1.05,
    markerRadius: 0.68,
  },
};

export const SHAPE_IDS = Object.keys(SHAPES) as Shape[];

/** In the terms that its size was asked for in. */
export function describeSize(maze: Size & { shape: Shape }): string {
  return SHAPES[maze.shape].describe(maze);
}

/** Why no maze of this size can be generated, or null if one can. */
export function sizeProblem(size: Size, shape: Shape = 'square'): string | null {
  const isWhole = Number.isInteger(size.rows) && Number.isInteger(size.cols);
  return isWhole ? SHAPES[shape].sizing.problem(size) : 'Each side must be a whole number.';
}

/** As `sizeProblem`, for a maze that is given. A grid may then be as small as one square. */
export function givenSizeProblem(maze: Size & { shape: Shape }): string | null {
  return SHAPES[maze.shape].isGrid ? oversizeProblem(maze) : sizeProblem(maze, maze.shape);
}

/** A square maze's size without its walls, as every other shape's is counted. */
export function describeInCells(maze: Size & { shape: Shape }): string {
  return SHAPES[maze.shape].isGrid
    ? `${formatSize({ rows: (maze.rows - 1) >> 1, cols: (maze.cols - 1) >> 1 })} cells`
    : describeSize(maze);
}
