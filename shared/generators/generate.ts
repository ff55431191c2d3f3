import { geometryOf, solidShape } from '../maze/geometry';
import type { ShapedMaze } from '../maze/maze';
import {
  type GridMaze,
  isGrid,
  type Maze,
  NOWHERE,
  OPEN,
  placeEndsInCorners,
  type Shape,
  type Size,
} from '../maze/maze';
import { oneOf } from '../maze/one-of';
import { Random } from '../maze/random';
import { SHAPE_IDS, SHAPES, sizeProblem } from '../maze/shapes';
import { tilingOf } from '../maze/tilings/tiling';
import { type Outline, outlineFor, sizeForOutline } from '../outlines/outline';
import { Board, type Observers } from '../recording/board';
import { applyOutline } from './apply-outline';
import type { Cells } from './cells';
import { END_PLACES, type EndPlaces, placeEnds } from './ends';
import { Lattice } from './lattice';
import { addLoops, addShapedLoops } from './loops';
import type { PlannedEnd } from './planned-ends';
import { markEnds, planEnds } from './planned-ends';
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
  /** In the corners unless given, but varied for the Puzzle generator. */
  ends?: EndPlaces;
  /** The share of dead ends to open, from 0 to 1. */
  loops?: number;
  terrain?: boolean;
}

/** Why a generator cannot make this kind of maze, or null if it can. */
export function generatorProblem(id: GeneratorId, shape: Shape, hasOutline: boolean): string | null {
  const { name, joinCells, joinBetween } = GENERATORS[id];
  if (hasOutline && !SHAPES[shape].takesOutline)
    return `A ${SHAPES[shape].name.toLowerCase()} maze is its own outline.`;
  if (joinCells || joinBetween || (SHAPES[shape].isGrid && !hasOutline)) return null;
  return `${name} works along whole rows of squares, so it makes only rectangles.`;
}

export function generate(
  id: GeneratorId,
  options: GenerateOptions & { shape?: 'square' },
  observers?: Observers,
): GridMaze;
export function generate(id: GeneratorId, options: GenerateOptions, observers?: Observers): Maze;
export function generate(id: GeneratorId, options: GenerateOptions, observers: Observers = {}): Maze {
  const { shape = 'square', loops = 0, terrain } = options;
  const generator = GENERATORS[oneOf('The generator', GENERATOR_IDS, id)];
  const { ends = usualEndsOf(id) } = options;
  const outline = options.outline && outlineFor(options.outline, generator.joinBetween !== undefined);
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
  const lattice = isGrid(maze) ? new Lattice({ maze, board, random }) : null;
  let cells: Cells | undefined;
  // Whole rectangles have quicker ways, and need no cells.
  function cellsInOutline(): Cells {
    if (cells) return cells;
    cells = lattice ? new SquareCells(lattice) : new ShapedCells(tilingOf(maze as ShapedMaze), board, random);
    if (outline) applyOutline(cells, outline, geometryOf(maze));
    return cells;
  }
  const plan = (): PlannedEnd[] => planEnds(maze, cellsInOutline(), ends, outline?.links !== undefined);

  let planned = generator.joinBetween && plan();
  if (planned) generator.joinBetween?.(cellsInOutline(), planned[0].cell, planned[1].cell);
  else if (outline || !isGrid(maze) || !(generator.carveSquares || generator.joinRows))
    generator.joinCells?.(cellsInOutline());
  else if (generator.carveSquares) generator.carveSquares({ maze, board, random });
  else if (lattice) generator.joinRows?.(lattice);

  const hasOwnEnds = maze.start !== NOWHERE;
  if (!hasOwnEnds) lattice?.fillEvenSides();
  if (!hasOwnEnds && isGrid(maze) && !outline) placeEndsInCorners(maze);
  if (loops && isGrid(maze)) addLoops({ maze, board, random }, loops);
  if (loops && !isGrid(maze)) addShapedLoops(maze, cellsInOutline(), loops);
  if (ends === 'varied' && !hasOwnEnds) planned ??= plan();
  if (planned && ends !== 'farthest') markEnds(maze, board, cellsInOutline(), planned);
  else placeEnds(maze, board, ends);
  if (terrain) {
    if (isGrid(maze)) addTerrain({ maze, board, random });
    else addShapedTerrain(maze, board, random);
    for (const end of [maze.start, maze.end]) board.set(end, OPEN);
  }
  board.stepTo(maze.end);
  return maze;
}

export interface EndChoices {
  /** Those that give this kind of maze different ends. */
  places: EndPlaces[];
  /** The one that was wanted if it is among them, and else the first, which gives the same ends. */
  chosen: EndPlaces;
}

export function endChoicesFor(id: GeneratorId, shape: Shape, hasOutline: boolean, wanted: EndPlaces): EndChoices {
  const hasOwn = GENERATORS[id].hasOwnOpenings && SHAPES[shape].isGrid && !hasOutline;
  const places = (hasOwn ? ['border', 'centre', 'farthest'] : Object.keys(END_PLACES)) as EndPlaces[];
  return { places, chosen: places.includes(wanted) ? wanted : places[0] };
}

export function usualEndsOf(id: GeneratorId): EndPlaces {
  return GENERATORS[id].joinBetween ? 'varied' : 'corners';
}
