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

const MAX_AREA = 1_000_000;

/** The part of a box that the maze and its numbers fill. */
export function croppedTo({ maze }: Scene, { box, pixel }: Framing, mostSquares: number): Box {
  const whole = boxOf(maze, 2 * numberSizeAt(pixel));
  const [left, top] = [Math.max(box.left, whole.left), Math.max(box.top, whole.top)];
  const [right, bottom] = [Math.min(box.right, whole.right), Math.min(box.bottom, whole.bottom)];
  if ((right - left) * (bottom - top) > mostSquares)
    throw new RangeError(`Zoom in first: the view can hold ${formatCount(mostSquares)} squares.`);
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
    wallsOf(scene, box, LIGHT, pixel),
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
  const box = croppedTo(scene, framing, MAX_AREA);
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
