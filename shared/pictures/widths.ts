// How wide a maze's walls and corridors are, in pixels.
import { extentOf, forEachRun, percentile, type Raster, type Region } from './raster';

/** The border, which is often heavier than the other walls, lies within this share of the maze's sides. */
const RIM = 0.12;
const LEAST_INNER_SHARE = 0.25;

export interface Widths {
  corridor: number;
  thickness: number;
}

/** Most runs cross a wall or a corridor, and only the longer ones go along it. */
export function widthsIn(ink: Raster, labels: Int32Array, label: number, box: Region): Widths {
  const [all, inner, gaps]: number[][] = [[], [], []];
  const isInner = (at: number): boolean =>
    isMidway(at % ink.width, box.left, box.right) && isMidway(at / ink.width, box.top, box.bottom);
  forEachRun(ink, box, Math.ceil(extentOf(box) / 300), (from, to, step, before) => {
    if (labels[from] === label) all.push((to - from) / step);
    if (labels[from] === label && isInner(from)) inner.push((to - from) / step);
    if (before >= 0 && (labels[from] === label || labels[before - step] === label)) gaps.push((from - before) / step);
  });
  const walls = inner.length > LEAST_INNER_SHARE * all.length ? inner : all;
  // Ragged edges and pencil marks make many short runs, so each is judged against the longer ones first.
  return {
    thickness: usualOf(walls, percentile(walls, 0.6) / 2.5),
    corridor: usualOf(gaps, percentile(gaps, 0.6) / 3.5),
  };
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
