import type { Point } from '../maze/geometry';
import { distanceBetween } from '../maze/geometry';
import type { EndName } from '../maze/maze';
import { BLUE, GREEN, RED } from './colours';
import { areBlocks, type Walls } from './find-walls';
import { distanceOutside } from './polygons';
import { centreOf, extentOf, newRaster, type Raster, type Region, regionsOf, strokeOf } from './raster';

export interface Marks {
  /** The likeliest first. More than one means that they look alike. */
  places: Record<EndName, Point[]>;
  /** 255 wherever colour hides the page, and over the letter inside a mark. */
  covered: Raster;
  /** The marks that are as thin as a wall and touch one, as parts of many-coloured walls do. */
  wallLike: Point[];
}

// In distances from wall to wall.
const LARGEST_MARK = 3;
const FARTHEST_OUTSIDE = 2;

/** Green, or else blue, marks the start, and red the end. */
export function marksOf(hues: Raster, { ink, hull, corridor, thickness }: Walls): Marks {
  const pitch = corridor + thickness;
  const covered = { ...newRaster(hues), data: hues.data.map((hue) => (hue ? 255 : 0)) };
  const outsideBy = (region: Region): number => distanceOutside(hull, centreOf(region));
  const blobs = regionsOf(hues, true).regions.filter(
    (region) =>
      region.area > Math.max(5, 0.02 * corridor ** 2) &&
      extentOf(region) < Math.max(LARGEST_MARK * pitch, 40) &&
      region.area > 0.12 * extentOf(region) ** 2 &&
      outsideBy(region) < FARTHEST_OUTSIDE * pitch,
  );

  function likeliest(hue: number): Region[] {
    const all = blobs.filter(({ value }) => value === hue).sort((one, other) => other.area - one.area);
    const inside = all.filter((region) => outsideBy(region) < 0);
    const chosen = inside.length > 0 && inside[0].area > 0.3 * all[0].area ? inside : all;
    const isApart = (region: Region): boolean =>
      region === chosen[0] || distanceBetween(centreOf(region), centreOf(chosen[0])) > pitch;
    return chosen.filter((region) => region.area > 0.6 * chosen[0].area && isApart(region));
  }

  const [green, blue, red] = [GREEN, BLUE, RED].map(likeliest);
  const [start, end] = [green.length > 0 ? green : blue, red];
  for (const { left, top, right, bottom } of [...start, ...end]) {
    const inset = Math.round(0.15 * Math.min(right - left, bottom - top));
    for (let y = top + inset; y < bottom - inset; y++)
      covered.data.fill(255, y * hues.width + left + inset, y * hues.width + right - inset);
  }
  const isWallLike = (region: Region): boolean =>
    !areBlocks(thickness, corridor) && strokeOf(region) < thickness && hasInkBy(region, ink);
  return {
    places: { start: start.map(centreOf), end: end.map(centreOf) },
    covered,
    wallLike: [...start, ...end].filter(isWallLike).map(centreOf),
  };
}

function hasInkBy({ left, top, right, bottom }: Region, { width, data }: Raster): boolean {
  for (let y = Math.max(0, top - 1); y <= bottom; y++)
    if (data.subarray(y * width + Math.max(0, left - 1), y * width + right + 1).includes(1)) return true;
  return false;
}
