import { type Maze, type Size, solidMaze } from '../maze/maze';
import { Random } from '../maze/random';
import { sizeProblem } from '../maze/size';
import { Board, type Observers } from '../recording/board';
import { Carver } from './carver';
import { addLoops } from './loops';
import { GENERATORS, type GeneratorId } from './registry';
import { addTerrain } from './terrain';

export interface Wish extends Size {
  seed: number;
  /** The share of dead ends to open, from 0 to 1. */
  loops?: number;
  terrain?: boolean;
}

export function generate(id: GeneratorId, wish: Wish, observers: Observers = {}): Maze {
  const problem = sizeProblem(wish);
  if (problem) throw new RangeError(problem);

  const maze = solidMaze(wish);
  const board = new Board(maze.squares, (maze.rows * maze.cols) >> 2, observers);
  const carver = new Carver(maze, board, new Random(wish.seed));
  GENERATORS[id].carve(carver);
  if (wish.loops) addLoops(carver, wish.loops);
  if (wish.terrain) addTerrain(carver);
  board.stepTo(maze.end);
  return maze;
}
