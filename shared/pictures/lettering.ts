// A maze for learning letters or numbers has one in every cell, and then no corridor shows its true width.

import { Components } from './components';
import type { Look } from './look';
import { dilation } from './morphology';
import { without } from './pixelwise';
import { boxAround } from './polygons';
import { percentile, type Raster } from './raster';
import { areaOf, breadthOf, centreOf, extentOf, type Region } from './region';

/** With fewer, or with less of the walls' ink, most corridors are bare. */
const FEWEST_LETTERS = { count: 20, ofWalls: 0.25 };
/** Against the usual letter, and against the longest wall. */
const LARGEST_LETTER = { usual: 1.4, ofWall: 0.2 };
/** In its own breadths. A longer stroke may be a wall that stands free. */
const LONGEST_LETTER = 3;
/** In pixels. Less is grain. */
const SMALLEST_LETTER = 8;
/** In pixels: the blur round a letter. */
const HALO = 1.5;

/** The look's darkness without the small things that stand free among its walls. Null unless there are many. */
export function withoutLettering({ darkness, walls: { allInk, box } }: Look): Raster | null {
  const ink = new Components(allInk, true);
  // The look may have found only a part of the walls, so all long ink counts.
  const small = LARGEST_LETTER.ofWall * Math.max(box.right - box.left, box.bottom - box.top);
  const walls = ink.regions.filter((region) => extentOf(region) >= small);
  const { left, top, right, bottom } = boxAround(
    walls.flatMap((wall) => [
      { x: wall.left, y: wall.top },
      { x: wall.right, y: wall.bottom },
    ]),
  );
  function isLoose(region: Region): boolean {
    const { x, y } = centreOf(region);
    const isInside = x > left && x < right && y > top && y < bottom;
    return (
      isInside &&
      extentOf(region) >= SMALLEST_LETTER &&
      extentOf(region) < Math.min(small, LONGEST_LETTER * breadthOf(region))
    );
  }
  const loose = ink.regions.filter(isLoose);
  if (loose.length < FEWEST_LETTERS.count || areaOf(loose) < FEWEST_LETTERS.ofWalls * areaOf(walls)) return null;
  const largest = LARGEST_LETTER.usual * percentile(loose.map(extentOf), 0.5);
  const letters = ink.mask([0, ...ink.regions.map((region) => Number(extentOf(region) < largest && isLoose(region)))]);
  return without(darkness, dilation(letters, HALO));
}
