// Many puzzle books draw each wall as an outline, with paper or a colour inside it.

import { Components } from './components';
import type { Walls } from './find-walls';
import { complement } from './pixelwise';
import { forEachRun, paintedOutside, type Rgba, wholeOf } from './raster';
import { extentOf, touchesEdge } from './region';

/** A wall has the same corridor on both sides. If this share of the lines part two regions, they are outlines. */
const LEAST_PARTING = 0.6;

/** The picture with its outlines filled in, or null if the walls are plain lines. */
export function withWallsFilled(image: Rgba, { ink, allInk, corridor }: Walls, isInverted: boolean): Rgba | null {
  const blanks = new Components(complement(allInk), false);
  const { regions } = blanks;
  const across = Array.from({ length: regions.length + 1 }, () => new Set<number>());
  const whole = wholeOf(ink);
  const extent = (label: number): number => (label ? extentOf(regions[label - 1]) : 0);
  let [lines, parting, outside] = [0, 0, 0];
  forEachRun(allInk, whole, Math.max(2, Math.floor(corridor / 4)), (from, to, step) => {
    const one = blanks.labelAt(from - step);
    const other = blanks.labelAt(to);
    if (!one || !other) return;
    across[one].add(other);
    across[other].add(one);
    if (!ink.data[from]) return;
    lines++;
    if (one !== other) parting++;
    if (extent(one) > extent(outside)) outside = one;
  });
  if (parting <= LEAST_PARTING * lines) return null;

  // From the outside in, walls and corridors take turns.
  const depths = new Map([[outside, 0]]);
  for (const [label, depth] of depths)
    for (const next of across[label]) if (!depths.has(next)) depths.set(next, depth + 1);
  const isFloor = regions.map((region, index) => (depths.get(index + 1) ?? 0) % 2 === 0 || touchesEdge(region, ink));
  return paintedOutside(image, blanks.mask([0, ...isFloor.map(Number)]), isInverted ? [255, 255, 255] : [0, 0, 0]);
}
