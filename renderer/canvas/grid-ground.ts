import { cssColour, type Theme } from '../../shared/drawing/theme';
import type { Transform } from '../../shared/drawing/to-canvas';
import type { Size } from '../../shared/maze/maze';
import type { Layers } from '../../shared/overview/layers';
import type { View } from './camera';
import type { Palette } from './palette';
import { PixelSheet } from './pixel-sheet';
import { fillTexels, overlayHeat, type Patch, widenPath } from './texels';

/** In CSS pixels: a maze far longer than wide is stretched to this, so that it can be seen at all. */
const MIN_THICKNESS = 4;
/** Below this many pixels a square, squares that are a pixel wider than others would show as a pattern. */
const EVEN_ENOUGH = 8;

/** The texels in sight, at the finest level whose texels are at least a pixel. */
function patchInSight(size: Size, { x, y, scale }: Transform, view: View): Patch {
  const level = Math.max(0, Math.ceil(-Math.log2(scale)));
  const texel = scale * 2 ** level;
  const [left, top] = [x, y].map((offset) => Math.max(0, Math.floor(-offset / texel)));
  const right = Math.min(Math.ceil(size.cols / 2 ** level), Math.ceil((view.width - x) / texel));
  const bottom = Math.min(Math.ceil(size.rows / 2 ** level), Math.ceil((view.height - y) / texel));
  return { level, left, top, width: right - left, height: bottom - top };
}

/** Paints a grid's squares, at a cost set by the pixels shown and not by the maze. */
export class GridGround {
  private readonly texels = new PixelSheet();
  private readonly enlarged = new OffscreenCanvas(1, 1);

  constructor(private readonly context: CanvasRenderingContext2D) {}

  paint(
    layers: Layers,
    heat: Uint8Array | null,
    transform: Transform,
    view: View,
    palette: Palette,
    theme: Theme,
  ): void {
    const patch = patchInSight(layers.maze, transform, view);
    const { level, left, top, width, height } = patch;
    if (width <= 0 || height <= 0) return;
    const { x, y, scale } = transform;
    const texel = scale * 2 ** level;
    this.texels.write(width, height, (pixels, pitch) => {
      fillTexels(pixels, pitch, layers, patch, palette);
      if (heat) overlayHeat(pixels, pitch, layers.maze, heat, patch, palette);
      if (layers.marks && scale < 2 * view.ratio && texel < 2) widenPath(pixels, pitch, patch, palette.path);
    });

    const extent = (from: number, count: number, squares: number): [start: number, length: number] => {
      const length = Math.min(count * texel, squares * scale - from * texel);
      const stretched = Math.max(length, level > 0 ? MIN_THICKNESS * view.ratio : 0);
      return [from * texel - (stretched - length) / 2, stretched];
    };
    const [across, wide] = extent(left, width, layers.maze.cols);
    const [down, tall] = extent(top, height, layers.maze.rows);
    const isUneven = level === 0 && scale % 1 !== 0 && scale < EVEN_ENOUGH;
    const factor = isUneven ? Math.floor(scale) : 1;
    this.context.imageSmoothingEnabled = level > 0 || isUneven;
    this.context.drawImage(
      this.enlargedBy(factor, patch),
      0,
      0,
      width * factor,
      height * factor,
      x + across,
      y + down,
      wide,
      tall,
    );
    if (level === 0 || palette.ground === 'picture') return;
    // Far out the border is thinner than a pixel, so it is drawn in.
    this.context.strokeStyle = cssColour(theme.line);
    this.context.lineWidth = 1;
    this.context.strokeRect(x + across - 0.5, y + down - 0.5, wide + 1, tall + 1);
  }

  /** Enlarging by a whole number first leaves only the last pixel of each square to be blended. */
  private enlargedBy(factor: number, { width, height }: Patch): OffscreenCanvas {
    if (factor === 1) return this.texels.canvas;
    Object.assign(this.enlarged, { width: width * factor, height: height * factor });
    const context = this.enlarged.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.texels.canvas, 0, 0, width, height, 0, 0, width * factor, height * factor);
    return this.enlarged;
  }
}
