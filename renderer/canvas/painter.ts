import type { Box, Item } from '../../shared/drawing/drawing';
import { fill, rectangle } from '../../shared/drawing/drawing';
import { coordinates } from '../../shared/drawing/labels';
import { USUAL_RIM, widePaths } from '../../shared/drawing/looks';
import { groundOf, MIN_SCALE_FOR_LINES, overlayOf, type Scene, wallsOf } from '../../shared/drawing/scene';
import type { Theme } from '../../shared/drawing/theme';
import { type Transform, toCanvas } from '../../shared/drawing/to-canvas';
import { isThin } from '../../shared/drawing/walls';
import type { Backdrop } from '../../shared/formats/picture-reading';
import { isGrid } from '../../shared/maze/maze';
import type { Layers } from '../../shared/overview/layers';
import { boxInSight, type View } from './camera';
import { GridGround } from './grid-ground';
import { paletteOf } from './palette';
import { PixelSheet } from './pixel-sheet';
import { ShapedGround } from './shaped-ground';

/** A scene, with what the screen needs to paint it quickly. */
export interface Shot extends Omit<Scene, 'maze' | 'marks'> {
  layers: Layers;
  /** Stands in for the walls. */
  backdrop?: Backdrop | null;
  /** Of the rows and the columns. */
  hidesNumbers?: boolean;
  /** The user's changes to the walls of the backdrop. */
  mends?: Item[];
  /** Lies over the walls like tracing paper, so that they can be mended against it. */
  tracing?: Backdrop | null;
  /** The same only while the walls are. */
  version?: unknown;
}

/** In CSS pixels a unit. Closer in, cells are few enough to be filled one by one. */
const MIN_SCALE_FOR_CELLS = 12;
/** Farther out, wide paths are only a slower way to draw lines. */
const MIN_SCALE_FOR_PATHS = 5;
const TRACING_OPACITY = 0.5;

export function sceneOf({ layers: { maze, marks }, ...shot }: Shot): Scene {
  return { ...shot, maze, marks };
}

/** Draws a shot afresh each time: the ground as pixels, and all that lies on it as the engine's own drawing. */
export class Painter {
  private readonly grid: GridGround;
  private readonly shaped: ShapedGround;
  private picture: { backdrop: Backdrop; sheet: PixelSheet } | null = null;
  private readonly walls = { canvas: new OffscreenCanvas(1, 1), key: [] as unknown[] };

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.grid = new GridGround(context);
    this.shaped = new ShapedGround(context);
  }

  paint(shot: Shot, transform: Transform, view: View, theme: Theme): void {
    const { context } = this;
    const { layers, backdrop, heat = null } = shot;
    const { maze, marks } = layers;
    const pixel = view.ratio / transform.scale;
    const box = boxInSight(transform, view);
    const isNear = 1 / pixel >= MIN_SCALE_FOR_LINES;
    const hasLines = !backdrop && isNear && isThin(maze, shot.style);
    // From afar, a run's marks show its path. A picture's own answer has none.
    const route = isNear || backdrop || !marks || !isGrid(maze) ? shot.route : null;
    const scene = sceneOf({ ...shot, route, style: hasLines ? shot.style : backdrop ? 'thin' : 'blocks' });
    const palette = paletteOf(theme, backdrop ? 'picture' : hasLines ? 'lines' : 'blocks', Boolean(route));

    context.clearRect(0, 0, view.width, view.height);
    if (backdrop) this.paintBackdrop(backdrop, transform);
    if (backdrop && shot.mends) toCanvas(context, shot.mends, transform);
    if (isGrid(maze)) this.grid.paint(layers, heat, transform, view, palette, theme);
    else if (1 / pixel >= MIN_SCALE_FOR_CELLS) toCanvas(context, groundOf(scene, box, theme), transform);
    else this.shaped.paint(maze, marks, heat, transform, view, palette, hasLines ? null : theme);

    if (hasLines) this.paintLines(scene, box, transform, view, theme, shot.version);
    else if (isGrid(maze) && !backdrop) toCanvas(context, wallsOf(scene, box, theme, pixel), transform);
    if (shot.tracing) this.paintBackdrop(shot.tracing, transform, TRACING_OPACITY);
    const numbers = backdrop || hasLines || shot.hidesNumbers ? [] : coordinates(maze, box, theme, pixel);
    toCanvas(context, [...overlayOf(scene, box, theme, pixel), ...numbers], transform);
  }

  private paintBackdrop(backdrop: Backdrop, { x, y, scale }: Transform, globalAlpha: number = 1): void {
    const { image, box } = backdrop;
    if (this.picture?.backdrop !== backdrop) {
      this.picture = { backdrop, sheet: new PixelSheet() };
      const source = new Int32Array(image.data.buffer);
      this.picture.sheet.write(image.width, image.height, (pixels, pitch) => {
        for (let row = 0; row < image.height; row++)
          pixels.set(source.subarray(row * image.width, (row + 1) * image.width), row * pitch);
      });
    }
    Object.assign(this.context, { imageSmoothingEnabled: true, imageSmoothingQuality: 'medium', globalAlpha });
    const [width, height] = [(box.right - box.left) * scale, (box.bottom - box.top) * scale];
    this.context.drawImage(
      this.picture.sheet.canvas,
      0,
      0,
      image.width,
      image.height,
      x + box.left * scale,
      y + box.top * scale,
      width,
      height,
    );
    Object.assign(this.context, { imageSmoothingQuality: 'low', globalAlpha: 1 });
  }

  /** Lines are slow to draw and stay put while a run plays, so they are kept on a canvas of their own. */
  private paintLines(scene: Scene, box: Box, transform: Transform, view: View, theme: Theme, version: unknown): void {
    const { canvas } = this.walls;
    const key = [scene.maze, scene.style, version, theme, ...Object.values(transform), ...Object.values(view)];
    if (key.some((value, index) => value !== this.walls.key[index])) {
      Object.assign(canvas, { width: Math.max(1, view.width), height: Math.max(1, view.height) });
      const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
      const pixel = view.ratio / transform.scale;
      if (scene.style === 'paths' && 1 / pixel >= MIN_SCALE_FOR_PATHS) {
        const { grass, edges, floor } = widePaths(
          scene.maze,
          box,
          theme,
          Math.min(USUAL_RIM, Math.max(0.1, 2.5 * pixel)),
        );
        toCanvas(context, [fill(theme.page, [rectangle(box)]), ...grass, edges], transform);
        // The floor is cut out, so that a run's colours show in it.
        context.globalCompositeOperation = 'destination-out';
        toCanvas(context, [floor], transform);
      } else toCanvas(context, wallsOf(scene, box, theme, pixel), transform);
      this.walls.key = key;
    }
    this.context.drawImage(canvas, 0, 0);
  }
}
