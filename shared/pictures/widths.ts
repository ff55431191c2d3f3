// How wide a maze's walls and corridors are, in pixels.

import type { Box } from '../drawing/drawing';
import type { Components } from './components';
import { forEachRun, percentile } from './raster';

/** The border, which is often heavier than the other walls, lies within this share of the maze's sides. */
const RIM = 0.12;
const LEAST_INNER_SHARE = 0.25;
/** How many rows or columns are measured, along the maze's longer side. */
const SCANS = 300;

/** In corridor widths: a gap that is one corridor across, even on the slant. */
const EVEN = [0.6, 1.6];

export interface Widths {
  corridor: number;
  thickness: number;
}

/** Most runs cross a wall or a corridor, and only the longer ones go along it. */
export function widthsIn(components: Components, label: number, box: Box): Widths & { evenness: number } {
  const ink = components.raster;
  const [all, inner, gaps]: number[][] = [[], [], []];
  const isInner = (at: number): boolean =>
    isMidway(at % ink.width, box.left, box.right) && isMidway(at / ink.width, box.top, box.bottom);
  const spacing = Math.ceil(Math.max(box.right - box.left, box.bottom - box.top) / SCANS);
  let wasOwn = false;
  forEachRun(ink, box, spacing, (from, to, step, before) => {
    const isOwn = components.labelAt(from) === label;
    if (isOwn) all.push((to - from) / step);
    if (isOwn && isInner(from)) inner.push((to - from) / step);
    if (before >= 0 && (isOwn || wasOwn)) gaps.push((from - before) / step);
    wasOwn = isOwn;
  });
  const walls = inner.length > LEAST_INNER_SHARE * all.length ? inner : all;
  // Ragged edges and pencil marks make many short runs, so each is judged against the longer ones first.
  const thickness = usualOf(walls, percentile(walls, 0.6) / 2.5);
  const corridor = usualOf(gaps, percentile(gaps, 0.6) / 3.5);
  const even = gaps.filter((gap) => gap > EVEN[0] * corridor && gap < EVEN[1] * corridor);
  return { thickness, corridor, evenness: even.length / gaps.length };
}

function isMidway(place: number, from: number, to: number): boolean {
  return Math.min(place - from, to - place) > RIM * (to - from);
}

function usualOf(lengths: number[], least: number): number {
  const rough = percentile(
    lengths.filter((length) => length >= least),
    0.3,
  );
  const near = lengths.filter((length) => length > 0.7 * rough - 1 && length < 1.3 * rough + 1);
  return near.reduce((sum, length) => sum + length, 0) / near.length;
}
