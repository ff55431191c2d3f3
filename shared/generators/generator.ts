import type { GridMaze } from '../maze/maze';
import type { Random } from '../maze/random';
import type { Board } from '../recording/board';
import type { Cells } from './cells';
import type { Lattice } from './lattice';

/** What a generator works with: a grid of solid wall, the board that changes it, and chance. */
export interface Carver {
  maze: GridMaze;
  board: Board;
  random: Random;
}

/** It has at least one way to carve a perfect maze. A whole rectangle of squares gets the last that it has. */
export interface Generator {
  name: string;
  /** How it works and what its mazes are like, in two or three plain sentences. */
  about: string;
  /** Joins cells of any shape, in any outline. */
  joinCells?(cells: Cells): void;
  /** The same, for a generator that must know the start and the end. */
  joinBetween?(cells: Cells, start: number, end: number): void;
  /** Joins the cells of a whole rectangle. */
  joinRows?(lattice: Lattice): void;
  /** Carves a whole rectangle square by square, and places its ends. */
  carveSquares?(carver: Carver): void;
  /** `carveSquares` begins and ends at openings of its own choosing. */
  hasOwnOpenings?: boolean;
}
