// A frame that is printed close round a maze could be taken for its border, and the margin for a corridor.
import { distanceBetween } from '../maze/geometry';
import { centreOf, extentOf, type Raster, type Region, regionsOf } from './raster';
import { touchesEdge } from './strokes';

/** The length of a region's edges, in turns round its box. */
export function turnsOf({ perimeter, left, top, right, bottom }: Region): number {
  return perimeter / (2 * (right - left + bottom - top));
}

/** A line that goes once round, with no wall attached to it. */
export function isBareLoop(region: Region): boolean {
  const { left, top, right, bottom } = region;
  const offCentre = distanceBetween(centreOf(region), { x: (left + right) / 2, y: (top + bottom) / 2 });
  return turnsOf(region) < 2.15 && offCentre < 0.03 * extentOf(region);
}

/** The ink without those of the maze's parts that are closed, bare loops round its `core`. Null if there are none. */
export function withoutFrames(
  ink: Raster,
  { labels, regions }: { labels: Int32Array; regions: Region[] },
  parts: Iterable<number>,
  core: Region,
): Raster | null {
  function isClosed(label: number): boolean {
    const rest = regionsOf({ ...ink, data: ink.data.map((_, at) => Number(labels[at] !== label)) }, false);
    return rest.regions.some((region) => surrounds(region, core) && !touchesEdge(region, ink));
  }
  const frames = [...parts].filter(
    (label) => surrounds(regions[label - 1], core) && isBareLoop(regions[label - 1]) && isClosed(label),
  );
  return frames.length > 0
    ? { ...ink, data: ink.data.map((is, at) => (is && !frames.includes(labels[at]) ? 1 : 0)) }
    : null;
}

function surrounds(outer: Region, inner: Region): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}
