// Proposes the regions of a page that could each hold a maze.

import { distanceBetween, type Point } from '../maze/geometry';
import type { Components } from './components';
import { hullOfParts } from './outer-ink';
import { areaOf, boxAround, distanceOutside, grown, hullOf } from './polygons';
import { wholeOf } from './raster';
import { extentOf, type Region, touchesEdge, turnsOf } from './region';

interface Group {
  hull: Point[];
  /** The length of its ink's edges, in pixels. */
  edges: number;
}

/** As shares of the page's longer side. Letters are smaller than a part, and a dozen mazes fit on a page. */
const SMALLEST_PART = 0.04;
const SMALLEST_REGION = 0.09;
/** Bounds the work on a page of scribbles. */
const MOST_PARTS = 150;
const MOST_REGIONS = 24;
/** In turns round the outline. A closed line has 2, and the walls of three cells by three have 2.6. */
const LEAST_WINDING = 2.6;
/** In turns. A page's frame with a few rules across it has fewer. */
const MOST_FRAME_WINDING = 4;
/** Of the smaller part's size: how far a drawing may reach into a maze's outline, as at a gap, and still be apart. */
const SLACK = 0.05;
/** In pixels, for the blur round a wall. */
const FRINGE = 2;

/**
 * Their outlines, the most intricate first. The parts of one maze reach into each other, so their convex hulls overlap,
 * where two mazes have a straight gutter between them. With a `sheet`, the ink of the desk round it is left out.
 */
export function mazeRegionsOf(components: Components, sheet?: Point[]): Point[][] {
  const page = sheet ? boxAround(sheet) : wholeOf(components.raster);
  const longest = Math.max(page.right - page.left, page.bottom - page.top);
  // The sheet's own outline cannot tell, as it loses a corner that lies in shade.
  const isDesk = (region: Region): boolean => touchesEdge(region, components.raster) || extentOf(region) > longest;
  const parts = [...components.regions.entries()]
    .filter(([, region]) => extentOf(region) > SMALLEST_PART * longest)
    .filter(([, region]) => !sheet || !isDesk(region))
    .sort(([, one], [, other]) => extentOf(one) - extentOf(other))
    .slice(-MOST_PARTS);
  const isMazeLike = ({ hull, edges }: Group): boolean => {
    const side = Math.sqrt(areaOf(hull));
    return side > SMALLEST_REGION * longest && edges > LEAST_WINDING * 4 * side;
  };

  let groups: Group[] = [];
  for (const [index, region] of parts) {
    const hull = hullOfParts(components, new Set([index + 1]));
    const met = groups.filter((group) => overlap(group.hull, hull));
    const held = met.filter((group) => isMazeLike(group) && group.hull.every((at) => distanceOutside(hull, at) < 0));
    if (held.length > 0 && turnsOf(region) < MOST_FRAME_WINDING) continue;
    groups = groups.filter((group) => !met.includes(group));
    groups.push({
      hull: hullOf([hull, ...met.map((group) => group.hull)].flat()),
      edges: met.reduce((sum, { edges }) => sum + edges, region.perimeter),
    });
  }
  return groups
    .filter(isMazeLike)
    .sort((one, other) => other.edges - one.edges)
    .slice(0, MOST_REGIONS)
    .map(({ hull }) => grown(hull, FRINGE));
}

/** Convex polygons overlap unless a side of one has all of the other beyond it. */
function overlap(one: Point[], other: Point[]): boolean {
  const slack = SLACK * Math.sqrt(Math.min(areaOf(one), areaOf(other)));
  const hasSeparatingSide = (polygon: Point[], points: Point[]): boolean =>
    polygon.some((from, index) => {
      const to = polygon[(index + 1) % polygon.length];
      const most = slack * distanceBetween(from, to);
      return points.every(({ x, y }) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x) <= most);
    });
  return !hasSeparatingSide(one, other) && !hasSeparatingSide(other, one);
}
