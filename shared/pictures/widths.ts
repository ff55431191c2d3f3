// How wide a maze's walls and corridors are, in pixels.

import type { Box } from '../drawing/drawing';
import type { Components } from './components';
import { forEachRun, percentile } from './raster';

/** The border, which is often heavier than the other walls, lies within this share of the maze's sides. */
const RIM = 0.12;
/** Of all the runs. Fewer inner ones are too few to measure by. */
const LEAST_INNER_SHARE = 0.25;
/** How many rows or columns are measured, along the maze's longer side. */
const SCANS = 200;

/** In corridor widths: a gap that is one corridor across, even on the slant. */
const EVEN = [0.6, 1.6];

/** The quantile of the runs at which one is surely no ragged edge or pencil mark. */
const SOUND_RUN = 0.6;
/** A run that is so many times shorter than that is one of those. Corridors vary more than walls. */
const RAGGED = { wall: 2.5, corridor: 3.5 };
/** The quantile of the rest at which a run goes straight across. */
const STRAIGHT_ACROSS = 0.3;
/** In lengths of that run: those that are averaged with it. */
const ALIKE = [0.7, 1.3];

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
  const thickness = usualOf(walls, percentile(walls, SOUND_RUN) / RAGGED.wall);
  const corridor = usualOf(gaps, percentile(gaps, SOUND_RUN) / RAGGED.corridor);
  const even = gaps.filter((gap) => gap > EVEN[0] * corridor && gap < EVEN[1] * corridor);
  return { thickness, corridor, evenness: even.length / gaps.length };
}

function isMidway(place: number, from: number, to: number): boolean {
  return Math.min(place - from, to - place) > RIM * (to - from);
}

function usualOf(lengths: number[], least: number): number {
  const rough = percentile(
    lengths.filter((length) => length >= least),
    STRAIGHT_ACROSS,
  );
  const near = lengths.filter((length) => length > ALIKE[0] * rough - 1 && length < ALIKE[1] * rough + 1);
  return near.reduce((sum, length) => sum + length, 0) / near.length;
}
