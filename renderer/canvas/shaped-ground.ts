import { mix, type Theme } from '../../shared/drawing/theme';
import type { Transform } from '../../shared/drawing/to-canvas';
import { NOWHERE, type ShapedMaze, WALL } from '../../shared/maze/maze';
import { sideIndex, type Tiling, tilingOf } from '../../shared/maze/tilings/tiling';
import { lookOf } from '../../shared/overview/overview';
import type { View } from './camera';
import { type Palette, pixelOf } from './palette';
import { PixelSheet } from './pixel-sheet';

/** A coarser sheet keeps a large window quick. */
const MOST_PIXELS = 500_000;
/** In pixels a unit, of which a cell has two. */
const FINEST_WALLED = 1.2;

/** Paints cells too small to be worth drawing one by one: each pixel takes the colour of the cell under it. */
export class ShapedGround {
  private readonly sheet = new PixelSheet();
  private cells = new Int32Array(0);
  private key = '';

  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** With `wallsIn`, a pixel beside a closed wall gets that theme's colour for it. */
  paint(
    maze: ShapedMaze,
    marks: Uint8Array | null,
    heat: Uint8Array | null,
    transform: Transform,
    view: View,
    palette: Palette,
    wallsIn: Theme | null,
  ): void {
    const tiling = tilingOf(maze);
    const { x, y, scale } = transform;
    const [left, top] = [Math.max(0, x), Math.max(0, y)];
    const [wide, tall] = [
      Math.min(view.width, x + tiling.width * scale) - left,
      Math.min(view.height, y + tiling.height * scale) - top,
    ];
    if (wide < 1 || tall < 1) return;
    const step = Math.max(1, Math.sqrt((wide * tall) / MOST_PIXELS));
    const [width, height] = [Math.ceil(wide / step) + 1, Math.ceil(tall / step) + 1];
    const key = [maze.shape, maze.rows, maze.cols, x, y, scale, width, height].join();
    if (key !== this.key)
      this.cells = cellsUnder(tiling, width, height, (left - x) / scale, (top - y) / scale, step / scale);
    this.key = key;

    const { cells } = this;
    const { squares } = maze;
    // The finer the maze, the more of its pixels are beside a wall, and the fainter each must be.
    const wall = wallsIn ? pixelOf(mix(wallsIn.floor, wallsIn.line, Math.min(1, 0.35 + scale / step / 4))) : 0;
    // Cells of a pixel or two have room for one wall each.
    const isFine = scale / step < FINEST_WALLED;
    const isWall = (at: number, cell: number, row: number, col: number): boolean =>
      isFine
        ? cell !== NOWHERE && squares[cell] !== WALL && squares[sideIndex(tiling, cell, 0)] === WALL
        : (col > 0 && areParted(tiling, squares, cell, cells[at - 1])) ||
          (row > 0 && areParted(tiling, squares, cell, cells[at - width]));
    this.sheet.write(width, height, (pixels, pitch) => {
      for (let row = 0; row < height; row++) {
        for (let col = 0, at = row * width; col < width; col++, at++) {
          const cell = cells[at];
          const value = cell === NOWHERE ? WALL : squares[cell];
          let pixel = value === WALL ? 0 : palette.near[lookOf(value, marks === null ? 0 : marks[cell])];
          const isMarked = pixel === palette.path || pixel === palette.frontier;
          if (heat !== null && heat[cell] > 0 && !isMarked) pixel = palette.heat[heat[cell]];
          if (wall !== 0 && !isMarked && isWall(at, cell, row, col)) pixel = wall;
          pixels[row * pitch + col] = pixel;
        }
      }
    });
    this.context.imageSmoothingEnabled = true;
    this.context.drawImage(this.sheet.canvas, 0, 0, width, height, left, top, width * step, height * step);
  }
}

function cellsUnder(
  tiling: Tiling,
  width: number,
  height: number,
  left: number,
  top: number,
  step: number,
): Int32Array<ArrayBuffer> {
  const cells = new Int32Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++)
      cells[row * width + col] = tiling.nodeAt(left + (col + 0.5) * step, top + (row + 0.5) * step);
  }
  return cells;
}

function areParted(tiling: Tiling, squares: Uint8Array, cell: number, other: number): boolean {
  if (other === cell) return false;
  if (cell === NOWHERE || squares[cell] === WALL) return other !== NOWHERE && squares[other] !== WALL;
  for (let side = 0; side < tiling.sides; side++) {
    if (squares[sideIndex(tiling, cell, side)] !== WALL && tiling.across(cell, side) === other) return false;
  }
  return true;
}
