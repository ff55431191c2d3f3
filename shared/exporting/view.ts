import {
  type Box,
  boxOf,
  type Drawing,
  fill,
  type Item,
  rectangle,
  roundedSquare,
  stroke,
  text,
} from '../drawing/drawing';
import { coordinates, numberSizeAt } from '../drawing/labels';
import { type Platform, painted } from '../drawing/platform';
import { groundOf, legendOf, overlayOf, type Scene, wallsOf } from '../drawing/scene';
import { heatColour, LIGHT } from '../drawing/theme';
import { toSvg } from '../drawing/to-svg';
import { geometryOf } from '../maze/geometry';
import type { Maze } from '../maze/maze';
import { type Bytes, hasTerrain, NOWHERE } from '../maze/maze';
import { formatCount } from '../maze/words';

/** The part of a maze that is in sight, and how large. */
export interface Framing {
  box: Box;
  /** A CSS pixel's size in the maze's units, which decides what is large enough to be labelled. */
  pixel: number;
  /** Of the file, in pixels. */
  width: number;
}

/** The most squares that may be in sight. */
export const MAX_VIEW_SQUARES = { still: 1_000_000, animated: 50_000 };

/** Why so much of a maze cannot be exported, or null if it can. */
export function viewProblem(maze: Maze, box: Box, kind: keyof typeof MAX_VIEW_SQUARES): string | null {
  const { width, height, count } = geometryOf(maze);
  const across = Math.min(box.right, width) - Math.max(box.left, 0);
  const down = Math.min(box.bottom, height) - Math.max(box.top, 0);
  const most = MAX_VIEW_SQUARES[kind];
  return (count * across * down) / (width * height) > most
    ? `Zoom in first: it can show ${formatCount(most)} squares.`
    : null;
}

/** The part of a box that the maze and its numbers fill. */
export function croppedTo({ maze }: Scene, { box, pixel }: Framing, kind: keyof typeof MAX_VIEW_SQUARES): Box {
  const problem = viewProblem(maze, box, kind);
  if (problem) throw new RangeError(problem);
  const whole = boxOf(maze, 2 * numberSizeAt(pixel));
  const [left, top] = [Math.max(box.left, whole.left), Math.max(box.top, whole.top)];
  const [right, bottom] = [Math.min(box.right, whole.right), Math.min(box.bottom, whole.bottom)];

  return { left, top, right, bottom };
}

/** A scene with its numbers, its coordinates and a legend below. It is light, as slides and paper are. */
export function viewDrawing(scene: Scene, box: Box, pixel: number, hasCurrent: boolean): Drawing {
  const { maze } = scene;
  const entries = legendOf(scene, hasTerrain(maze), hasCurrent);
  const letters = entries.reduce((sum, [name]) => sum + 0.6 * name.length + 2.6, 0);
  const size = Math.min((box.right - box.left) / 36, (box.right - box.left) / (letters + 1));
  const strip = { ...box, top: box.bottom, bottom: box.bottom + 2.6 * size };
  const y = (strip.top + strip.bottom) / 2;
  let x = (box.left + box.right - letters * size) / 2;
  const legend = entries.flatMap(([name, key]): Item[] => {
    const swatch = [roundedSquare({ x: x + size, y }, size / 2, key === 'start' ? size / 2 : size / 8)];
    const label = text(LIGHT.ink, size, { x: x + 1.9 * size, y }, name, { align: 'left' });
    x += (0.6 * name.length + 2.6) * size;
    return [
      key === 'current'
        ? stroke(LIGHT.current, size / 6, swatch)
        : fill(key === 'heat' ? heatColour(128) : LIGHT[key], swatch),
      label,
    ];
  });
  const numbers = scene.style === 'blocks' ? coordinates(maze, box, LIGHT, pixel) : [];
  const items = [
    groundOf(scene, box, LIGHT),
    wallsOf(scene, box, { ...LIGHT, page: LIGHT.floor }, pixel),
    overlayOf(scene, box, LIGHT, pixel),
    numbers,
  ].flat();
  return { box: { ...box, bottom: strip.bottom }, items: [...items, fill(LIGHT.floor, [rectangle(strip)]), ...legend] };
}

export async function exportView(
  scene: Scene,
  framing: Framing,
  format: 'png' | 'svg',
  platform: Platform,
): Promise<Bytes> {
  const box = croppedTo(scene, framing, 'still');
  const drawing = viewDrawing(
    { ...scene, pointed: NOWHERE },
    box,
    framing.pixel,
    (scene.current ?? NOWHERE) !== NOWHERE,
  );
  const scale = framing.width / Math.max(box.right - box.left, (box.bottom - box.top) / 2);
  if (format === 'svg') return new TextEncoder().encode(toSvg(drawing, LIGHT.floor, scale));
  return platform.encodePng(painted(drawing, LIGHT.floor, scale, platform));
}
