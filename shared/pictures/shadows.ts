// The shadow of a hand or a phone has an edge too sharp for the light to be evened out tile by tile.

import type { Point } from '../maze/geometry';
import type { Walls } from './find-walls';
import { DEEPEST_SHADOW, greyOf } from './ink';
import { greyClosing } from './morphology';
import { distanceOutside } from './polygons';
import { newRgba, percentile, type Raster, type Rgba } from './raster';
import { filtered, tilesOf } from './tiles';

/** Paper that is this much darker than paper two tiles away lies at a shadow's edge. */
const SHARP_EDGE = 0.85;
/** A blot darkens a few tiles too, and a shadow's edge runs through more. */
const FEWEST_EDGE_TILES = 6;
/** The quantile of the paper beside a shadow that is taken as fully lit. The rest lies in its half-shade. */
const FULLY_LIT = 0.9;

/** The picture lit evenly, or null if no shadow falls on the maze. All that is wider than a wall is taken for paper. */
export function withoutShadows(image: Rgba, walls: Walls): Rgba | null {
  const grey = greyOf(image, false);
  const lit = lightBesideShadow(grey, walls);
  if (lit === null) return null;
  const reach = Math.ceil(walls.thickness) + 2;
  const paper = greyClosing(grey, reach).data;
  const data = image.data.slice();
  for (let at = 0; at < paper.length; at++) {
    const gain = lit / Math.max(paper[at], DEEPEST_SHADOW * lit);
    for (let channel = 4 * at; channel < 4 * at + 3; channel++) data[channel] *= gain;
  }
  return newRgba(image, data);
}

/** A shadow is two corridors wide at least, which no wall is. */
function lightBesideShadow(grey: Raster, { corridor, hull }: Walls): number | null {
  const tiles = tilesOf(grey);
  const near = filtered(tiles.highest, tiles, Math.ceil(corridor / tiles.side), 'most');
  const far = filtered(near, tiles, 2, 'most');
  const middleOf = (tile: number): Point => ({
    x: ((tile % tiles.width) + 0.5) * tiles.side,
    y: (Math.floor(tile / tiles.width) + 0.5) * tiles.side,
  });
  const beside = far.filter(
    (light, tile) => near[tile] < SHARP_EDGE * light && distanceOutside(hull, middleOf(tile)) < 0,
  );
  return beside.length < FEWEST_EDGE_TILES ? null : percentile(beside, FULLY_LIT);
}
