import { solidShape } from '../maze/geometry';
import { type GridMaze, isGrid, type Maze, OPEN, placeEndsInCorners, type Shape, type Size } from '../maze/maze';
import { oneOf } from '../maze/one-of';
import { Random } from '../maze/random';
import { SHAPE_IDS, SHAPES, sizeProblem } from '../maze/shapes';
import { tilingOf } from '../maze/tilings/tiling';
import { type Outline, sizeForOutline } from '../outlines/outline';
import { Board, type Observers } from '../recording/board';
import { applyOutline } from './apply-outline';
import { END_PLACES, type EndPlaces, placeEnds } from './ends';
import type { Carver, Generator } from './generator';
import { Lattice } from './lattice';
import { addLoops, addShapedLoops } from './loops';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from './registry';
import { ShapedCells } from './shaped-cells';
import { SquareCells } from './square-cells';
import { addShapedTerrain, addTerrain } from './terrain';

export interface GenerateOptions extends Size {
  seed: number;
  /** A square maze's size counts its walls. The others' counts cells, and a round one has `rows` rings. */
  shape?: Shape;
  /** The maze fills this, and is as wide as that makes it. */
  outline?: Outline | null;
  ends?: EndPlaces;
  /** The share of dead ends to open, from 0 to 1. */
  loops?: number;
  terrain?: boolean;
}

/** Why a generator cannot make this kind of maze, or null if it can. */
export function generatorProblem(id: GeneratorId, shape: Shape, hasOutline: boolean): string | null {
  const { name, joinCells } = GENERATORS[id];
  if (hasOutline && !SHAPES[shape].takesOutline)
    return `A ${SHAPES[shape].name.toLowerCase()} maze is its own outline.`;
  if (joinCells || (SHAPES[shape].isGrid && !hasOutline)) return null;
  return `${name} works along whole rows of squares, so it makes only rectangles.`;
}

export function generate(
  id: GeneratorId,
  options: GenerateOptions & { shape?: 'square' },
  observers?: Observers,
): GridMaze;
export function generate(id: GeneratorId, options: GenerateOptions, observers?: Observers): Maze;
export function generate(id: GeneratorId, options: GenerateOptions, observers: Observers = {}): Maze {
  const { shape = 'square', outline, ends = 'corners', loops = 0, terrain } = options;
  const generator = GENERATORS[oneOf('The generator', GENERATOR_IDS, id)];
  if (options.seed === undefined) throw new TypeError('seed must be given. The same seed always gives the same maze.');
  oneOf('shape', SHAPE_IDS, shape);
  oneOf('ends', Object.keys(END_PLACES), ends);
  const asked = { rows: options.rows, cols: SHAPES[shape].sizing.hasWidth ? options.cols : options.rows };
  const size = outline ? sizeForOutline(outline, shape, asked.rows) : asked;
  const problem =
    generatorProblem(id, shape, Boolean(outline)) ?? sizeProblem(asked, shape) ?? sizeProblem(size, shape);
  if (problem) throw new RangeError(problem);
  if (!(loops >= 0 && loops <= 1)) throw new RangeError('loops must be a share from 0 to 1.');

  const maze = solidShape({ shape, ...size });
  const board = new Board(maze.squares, SHAPES[shape].cellCount(size), observers);
  const random = new Random(options.seed);
  if (isGrid(maze)) {
    carveGrid(generator, { maze, board, random }, outline);
    if (loops) addLoops({ maze, board, random }, loops);
  } else {
    const cells = new ShapedCells(tilingOf(maze), board, random);
    if (outline) applyOutline(cells, outline, tilingOf(maze));
    generator.joinCells?.(cells);
    if (loops) addShapedLoops(maze, cells, loops);
  }
  placeEnds(maze, board, ends);
  if (terrain) {
    if (isGrid(maze)) addTerrain({ maze, board, random });
    else addShapedTerrain(maze, board, random);
    for (const end of [maze.start, maze.end]) board.set(end, OPEN);
  }
  board.stepTo(maze.end);
  return maze;
}

function carveGrid({ joinCells, joinRows, carveSquares }: Generator, carver: Carver, outline?: Outline | null): void {
  const { maze } = carver;
  if (carveSquares && !outline) return void carveSquares(carver);
  const lattice = new Lattice(carver);
  if (joinRows && !outline) {
    joinRows(lattice);
  } else {
    const cells = new SquareCells(lattice);
    if (outline) applyOutline(cells, outline, { width: maze.cols, height: maze.rows });
    joinCells?.(cells);
  }
  lattice.fillEvenSides();
  if (!outline) placeEndsInCorners(maze);
}
