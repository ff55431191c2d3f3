import type { Side } from '../directions';
import type { Geometry, Line } from '../geometry';
import type { ShapedMaze } from '../maze';
import { HexTiling } from './hex';
import { RoundTiling } from './round';
import { TriangleTiling } from './triangle';

/** How cells of one shape fit together. Generators, solvers, drawing and files need nothing else of a shape. */
export interface Tiling extends Geometry {
  /** The most sides that a cell has. */
  readonly sides: number;
  /** No two neighbours' centres are farther apart. */
  readonly longestMove: number;
  /** The cell beyond a side, or NOWHERE. */
  across(cell: number, side: Side): number;
  /** The number that that cell has for the same side. */
  back(cell: number, side: Side): Side;
  /** Clockwise. Empty if this cell lacks the side. */
  wallOf(cell: number, side: Side): Line;
}

type Plan = Pick<ShapedMaze, 'shape' | 'rows' | 'cols'>;

const TILINGS = { round: RoundTiling, hex: HexTiling, triangle: TriangleTiling };

let last: (Plan & { tiling: Tiling }) | null = null;

export function tilingOf({ shape, rows, cols }: Plan): Tiling {
  if (last?.shape !== shape || last.rows !== rows || last.cols !== cols)
    last = { shape, rows, cols, tiling: new TILINGS[shape]({ rows, cols }) };
  return last.tiling;
}

/** Where a shaped maze's `squares` say whether this side is open. The cell beyond has a byte for it too. */
export function sideIndex({ count, sides }: Tiling, cell: number, side: Side): number {
  return count + cell * sides + side;
}
