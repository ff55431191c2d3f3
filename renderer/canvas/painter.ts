import { cssColour } from '../../shared/export/inks';
import type { Size } from '../../shared/maze/maze';
import type { Transform, View } from './camera';
import { drawGrid } from './grid';
import { drawOverlays, type Scene } from './overlays';
import type { Palette } from './palette';
import { fillTexels, type Patch, widenPath } from './texels';

/** In CSS pixels: a maze far longer than wide is stretched to this, so that it can be seen at all. */
const MIN_THICKNESS = 4;

/** The texels in sight, at the finest level whose texels are at least a pixel. */
function patchInSight(size: Size, { x, y, scale }: Transform, view: View): Patch {
  const level = Math.max(0, Math.ceil(-Math.log2(scale)));
  const texel = scale * 2 ** level;
  const [left, top] = [x, y].map((offset) => Math.max(0, Math.floor(-offset / texel)));
  const right = Math.min(Math.ceil(size.cols / 2 ** level), Math.ceil((view.width - x) / texel));
  const bottom = Math.min(Math.ceil(size.rows / 2 ** level), Math.ceil((view.height - y) / texel));
  return { level, left, top, width: right - left, height: bottom - top };
}

/** Draws a scene afresh each time, at a cost set by the pixels shown and not by the maze. */
export class Painter {
  private readonly texels = new OffscreenCanvas(1, 1);
  private image = new ImageData(1, 1);

  constructor(private readonly context: CanvasRenderingContext2D) {}

  paint(scene: Scene, transform: Transform, view: View, palette: Palette): void {
    const patch = patchInSight(scene.layers.maze, transform, view);
    this.context.clearRect(0, 0, view.width, view.height);
    if (patch.width <= 0 || patch.height <= 0) return;
    this.drawSquares(scene, patch, transform, view, palette);
    drawGrid(this.context, transform, patch, palette.colours, view.ratio);
    drawOverlays(this.context, scene, transform, patch, palette.colours, view.ratio);
  }

  private drawSquares({ layers }: Scene, patch: Patch, { x, y, scale }: Transform, view: View, palette: Palette): void {
    const { level, left, top, width, height } = patch;
    this.makeRoom(width, height);
    const pixels = new Int32Array(this.image.data.buffer);
    const texel = scale * 2 ** level;
    fillTexels(pixels, this.image.width, layers, patch, palette);
    if (layers.marks && scale < 2 * view.ratio && texel < 2) widenPath(pixels, this.image.width, patch, palette.path);
    this.texels.getContext('2d')?.putImageData(this.image, 0, 0, 0, 0, width, height);

    const extent = (from: number, count: number, squares: number): [start: number, length: number] => {
      const length = Math.min(count * texel, squares * scale - from * texel);
      const stretched = Math.max(length, level > 0 ? MIN_THICKNESS * view.ratio : 0);
      return [from * texel - (stretched - length) / 2, stretched];
    };
    const [across, wide] = extent(left, width, layers.maze.cols);
    const [down, tall] = extent(top, height, layers.maze.rows);
    this.context.imageSmoothingEnabled = level > 0;
    this.context.drawImage(this.texels, 0, 0, width, height, x + across, y + down, wide, tall);
    if (level === 0) return;
    // Far out the border is thinner than a pixel, so it is drawn in.
    this.context.strokeStyle = cssColour(palette.colours.wall);
    this.context.lineWidth = 1;
    this.context.strokeRect(x + across - 0.5, y + down - 0.5, wide + 1, tall + 1);
  }

  private makeRoom(width: number, height: number): void {
    const isSnug = (have: number, need: number): boolean => have >= need && have <= 2 * need + 128;
    if (isSnug(this.image.width, width) && isSnug(this.image.height, height)) return;
    // Some to spare, since a pan changes the size by a texel at every frame.
    this.image = new ImageData(width + 64, height + 64);
    Object.assign(this.texels, { width: this.image.width, height: this.image.height });
  }
}
