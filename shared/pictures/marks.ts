// The coloured marks on and around a maze.

import { distanceBetween, type Point } from '../maze/geometry';
import type { EndName } from '../maze/maze';
import { BLUE, GREEN, OTHER, RED } from './colours';
import { Components } from './components';
import { areTouching, colouredFloorIn, isAmidPaint, isDot } from './false-marks';
import { areBlocks, type Walls } from './find-walls';
import type { Look } from './look';
import { brightened } from './pixelwise';
import { distanceOutside } from './polygons';
import { newRaster, type Raster } from './raster';
import type { Region } from './region';
import { centreOf, extentOf, strokeOf } from './region';

export interface Mark {
  /** On the view. */
  place: Point;
  /** The end that its colour stands for, if it stands for one. */
  end?: EndName;
  /** How many marks of its colour look like it, itself included. */
  alike: number;
  isOutside: boolean;
  /** It is as thin as a wall and touches one, as a part of many-coloured walls does. */
  isWallLike: boolean;
}

// In distances from wall to wall.
const LARGEST_MARK = 3;
const FARTHEST_OUTSIDE = 2;
/** In pixels. On a fine maze, a mark is drawn as large as it must be to be seen. */
const LARGEST_ON_FINE_MAZE = 40;
/** In pixels, and in squares of a corridor's width. Less is a fringe that JPEG left. */
const LEAST_AREA = { pixels: 5, corridors: 0.02 };
/** Of the square on its longer side. A dash fills this much, and a drawn route less. */
const LEAST_FILL = 0.04;
/** Of the largest mark of a colour: the area at which another is like it, and at which one inside outranks it. */
const ALIKE = 0.6;
const OUTRANKS = 0.3;
/** How many walls wide a disc is at the least, and how much it fills of the square on that side. */
const DISC = { thicknesses: 2, fill: 0.45 };
/** More marks of one colour than this are a pattern. */
const MOST_ALIKE = 4;

/** `covered` is 255 wherever colour hides the page, and over the letter inside a mark. */
export function colouredMarksOf(
  { hues, darkness }: Pick<Look, 'hues' | 'darkness'>,
  { ink, box, hull, corridor, thickness }: Walls,
): { marks: Mark[]; covered: Raster } {
  const pitch = corridor + thickness;
  const floor = colouredFloorIn(box, hues, ink);
  // A floor's own colour hides no wall.
  const covered = floor ? newRaster(hues) : brightened(hues);
  const outsideBy = (region: Region): number => distanceOutside(hull, centreOf(region));
  const blobs = new Components(hues, true).regions.filter(
    (region) =>
      region.area > Math.max(LEAST_AREA.pixels, LEAST_AREA.corridors * corridor ** 2) &&
      extentOf(region) < Math.max(LARGEST_MARK * pitch, LARGEST_ON_FINE_MAZE) &&
      region.area > LEAST_FILL * extentOf(region) ** 2 &&
      outsideBy(region) < FARTHEST_OUTSIDE * pitch &&
      !floor?.isScrap(region),
  );

  function likeliest(hue: number): Region[] {
    const all = blobs.filter(({ value }) => value === hue).sort((one, other) => other.area - one.area);
    const inside = all.filter((region) => outsideBy(region) < 0);
    const chosen = inside.length > 0 && inside[0].area > OUTRANKS * all[0].area ? inside : all;
    const isApart = (region: Region): boolean =>
      region === chosen[0] || distanceBetween(centreOf(region), centreOf(chosen[0])) > pitch;
    const alike = chosen.filter((region) => region.area > ALIKE * chosen[0].area && isApart(region));
    return alike.length > MOST_ALIKE ? [] : alike;
  }

  const [green, blue, red, other] = [GREEN, BLUE, RED, OTHER].map(likeliest);
  for (const region of [green, blue, red, other].flat()) coverInside(region, hues, covered);
  const counterpartsOf = ({ value }: Region): Region[] => (value === RED ? [...green, ...blue] : red);
  const isInDrawing = (region: Region): boolean =>
    counterpartsOf(region).some((other) => areTouching(region, other)) ||
    (outsideBy(region) > 0 && isAmidPaint(region, hues, darkness, ink));
  const isLoneFigure = (region: Region): boolean =>
    outsideBy(region) > 0 && !isDot(region) && counterpartsOf(region).every(isInDrawing);
  const marksFor = (regions: Region[], end?: EndName): Mark[] =>
    regions.map((region) => ({
      place: centreOf(region),
      // The colour of a mouse's ear, of an apple's leaf or of a lone tree stands for no end.
      end: end && (isInDrawing(region) || isLoneFigure(region)) ? undefined : end,
      alike: regions.length,
      isOutside: outsideBy(region) > 0,
      isWallLike: !areBlocks(thickness, corridor) && isThin(region, thickness) && hasInkBy(region, ink),
    }));
  const marks = [
    marksFor(green, 'start'),
    marksFor(blue, green.length === 0 ? 'start' : undefined),
    marksFor(red, 'end'),
    marksFor(other),
  ];
  return { marks: marks.flat(), covered };
}

/** Covers what has the mark's hue on all four sides, as its letter does. A wall in the bend of a coloured corridor has not. */
function coverInside({ left, top, right, bottom, value }: Region, { width, data }: Raster, covered: Raster): void {
  const spanOf = (first: number, step: number, length: number): number[] => {
    const line = Array.from({ length }, (_, index) => data[first + index * step]);
    return [line.indexOf(value), line.lastIndexOf(value)];
  };
  const downs = Array.from({ length: right - left }, (_, x) => spanOf(top * width + left + x, width, bottom - top));
  for (let y = 0; y < bottom - top; y++) {
    const first = (top + y) * width + left;
    const [from, to] = spanOf(first, 1, right - left);
    for (let x = from; x <= to; x++) if (y >= downs[x][0] && y <= downs[x][1]) covered.data[first + x] = 255;
  }
}

/** A letter in a disc makes its stroke seem thin too, but it still fills its box. */
function isThin(region: Region, thickness: number): boolean {
  const isDisc = extentOf(region) > DISC.thicknesses * thickness && region.area > DISC.fill * extentOf(region) ** 2;
  return strokeOf(region) < thickness && !isDisc;
}

function hasInkBy({ left, top, right, bottom }: Region, { width, data }: Raster): boolean {
  for (let y = Math.max(0, top - 1); y <= bottom; y++)
    if (data.subarray(y * width + Math.max(0, left - 1), y * width + right + 1).includes(1)) return true;
  return false;
}
