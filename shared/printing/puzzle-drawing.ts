import { drawMaze, markerRadius } from '../drawing/draw-maze';
import { type Box, boxOf, type Item, placed, stroke } from '../drawing/drawing';
import { arrow, beyond, marker, type Opening, openingOf } from '../drawing/ends';
import { PRINTED } from '../drawing/theme';
import type { WallStyle } from '../drawing/walls';
import { isThin } from '../drawing/walls';
import { geometryOf } from '../maze/geometry';
import { marksOf } from '../maze/goals';
import type { Maze } from '../maze/maze';
import { fitting, sizeOfBox } from './page';

/** The most of a cell's width that a wall may take. */
const HEAVIEST_WALL = 0.22;
/** In points. A marker smaller than this is repeated outside the maze. */
const SMALLEST_MARKER = 4.5;

/** The radius of a sign beside the maze, in points. */
function signSize(slot: Box): number {
  const { width, height } = sizeOfBox(slot);
  return Math.max(3.5, Math.min(7, Math.min(width, height) / 45));
}

/** Where a maze goes in a slot, with room for the signs. */
export function placeIn(maze: Maze, slot: Box): ReturnType<typeof fitting> {
  const room = 4.4 * signSize(slot);
  const signs = marksOf(maze).map(([, node]) => signPlace(maze, node)?.outward);
  const [across, down] = (['x', 'y'] as const).map((axis) =>
    signs.some((outward) => Math.abs(outward?.[axis] ?? 0) > 0.4) ? room : 0,
  );
  return fitting(boxOf(maze), {
    left: slot.left + across,
    top: slot.top + down,
    right: slot.right - across,
    bottom: slot.bottom - down,
  });
}

/** An end's opening, or else the top or bottom edge if it stands against that. */
function signPlace(maze: Maze, node: number): (Opening & { isOpen: boolean }) | null {
  const opening = openingOf(maze, node);
  if (opening) return { ...opening, isOpen: true };
  const { x, y } = geometryOf(maze).centreOf(node);
  const { bottom } = boxOf(maze);
  if (Math.min(y, bottom - y) > 2) return null;
  return { door: { x, y: y < bottom / 2 ? 0 : bottom }, outward: { x: 0, y: y < bottom / 2 ? -1 : 1 }, isOpen: false };
}

/** A maze in black and grey, with ends that are easy to find however small its cells. `weight` is in points. */
export function puzzleItems(maze: Maze, path: Int32Array | null, slot: Box, style: WallStyle, weight: number): Item[] {
  const { scale, by } = placeIn(maze, slot);
  const wallWidth = Math.min(weight / scale, 2 * HEAVIEST_WALL);
  const { items } = drawMaze(maze, { style, path, theme: PRINTED, wallWidth, marks: false });
  const sign = signSize(slot) / scale;
  const isOnBlocks = !isThin(maze, style);
  const radius = Math.min(markerRadius(maze, style), 1.6 * sign);

  for (const [name, node] of marksOf(maze)) {
    const place = signPlace(maze, node);
    if (!place?.isOpen) {
      items.push(...marker(name, geometryOf(maze).centreOf(node), isOnBlocks ? 0.85 * radius : radius, PRINTED));
    }
    if (!place || (!place.isOpen && radius * scale >= SMALLEST_MARKER)) continue;
    const edge = place.isOpen && isOnBlocks ? 0.5 : 0;
    const [near, far] = [beyond(place, edge + 0.35 * sign), beyond(place, edge + 1.8 * sign)];
    const lines = name === 'end' && place.isOpen ? arrow(near, far, 0.5 * sign) : arrow(far, near, 0.5 * sign);
    items.push(
      stroke(PRINTED.ink, 0.22 * sign, lines),
      ...marker(name, beyond(place, edge + 3.2 * sign), sign, PRINTED),
    );
  }
  return placed(items, scale, by);
}
