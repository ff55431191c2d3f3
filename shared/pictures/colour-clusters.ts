// Tells wall from floor by colour and texture, as for hedges and paths, or for tape on a carpet.

import type { Point } from '../maze/geometry';
import { Components } from './components';
import { distancesTo, FIFTHS, within } from './distances';
import { greyOf } from './ink';
import type { Features } from './k-means';
import { kMeans } from './k-means';
import type { Separation } from './look';
import { closing, dilation, opening, smoothed, withHolesFilled } from './morphology';
import { brightened, complement, without } from './pixelwise';
import { type Extent, newRaster, type Raster, type Rgba } from './raster';
import type { Region } from './region';
import { breadthOf, extentOf, strokeOf, touchesEdge, turnsOf } from './region';
import { tilesOf } from './tiles';

type Found = Pick<Separation, 'darkness' | 'tips' | 'hues'>;

/** Few clusters keep a shaded wall whole, and more of them part it from drawings of a like colour. */
const CLUSTER_COUNTS = [3, 5];
/** Against a step in hue, since shade changes brightness and leaves hue alone. */
const BRIGHTNESS_WEIGHT = 0.5;
const MOST_CLUSTERS_TRIED = 2;
/** Of the picture. A maze's own walls or paths seldom take up more. */
const GROUND_SHARE = 0.45;
/** Of one region's weight: another that has more is taken for the same. */
const SAME_REGION = 0.93;
/** In turns round its box: a closed line has 2, and a maze's walls or paths have more. */
const LEAST_WINDING = 2.2;
/** A line that goes part of the way round a maze spans this share of the picture, and fills little of its box. */
const LINE = { leastBreadth: 0.35, mostFill: 0.2 };
/** In pixels. A narrower region is the fringe where two colours blend. */
const NARROWEST = 2.5;
/** In path widths: the radius that bridges the walls between paths, and that no single path can hold. */
const BODY_RADIUS = 1.5;
/** In path widths. */
const LARGEST_SPECK = 0.7;
/** In path widths. A path that sticks out less is a corner of the maze. */
const SHORTEST_STUB = 1;

/** In 255ths. JPEG tints grey by less than this, and ripples a flat ground by less. */
const FAINTEST = { tint: 12, texture: 3 };
/** Of the tiles. In a photograph, hardly any is quite flat. */
const LEAST_FLAT_SHARE = 0.3;

/** Whether a picture is drawn in greys on a flat ground, so that its tones tell all there is. */
export function isBlackOnWhite({ data }: Rgba, grey: Raster): boolean {
  const { lowest, highest } = tilesOf(grey);
  const flat = highest.filter((high, tile) => high - lowest[tile] < FAINTEST.texture);
  if (flat.length < LEAST_FLAT_SHARE * highest.length) return false;
  for (let at = 0; at < data.length; at += 4)
    if (Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 2] - data[at + 1]) > 2 * FAINTEST.tint) return false;
  return true;
}

/** One region of one cluster of colours. */
interface Patch {
  region: Region;
  label: number;
  patches: Components;
  weight: number;
}

/** The colours whose regions are likeliest to be a maze's, each taken for the walls and then for the paths. */
export function* colourSeparationsOf(image: Rgba): Iterable<Found> {
  const features = featuresOf(image);
  const all = CLUSTER_COUNTS.flatMap((count) => {
    const patches = new Components(newRaster(image, kMeans(features, count)), false);
    return patches.regions
      .map((region, index): Patch => ({ region, label: index + 1, patches, weight: weightOf(region, image) }))
      .filter(({ region }) => strokeOf(region) > NARROWEST);
  });
  const winding = mostWinding(all);
  for (const { region, label, patches } of winding) {
    yield wallsOfColour(region, patches);
    yield wallsAround(withoutSpecks(patches.maskOf(label), strokeOf(region)), strokeOf(region));
  }
  const line = winding.every(({ region }) => touchesEdge(region, image)) && longestLine(all, image);
  if (line) yield wallsOfColour(line.region, line.patches);
}

function mostWinding(patches: Patch[]): Patch[] {
  const sorted = patches
    .filter(({ region }) => turnsOf(region) > LEAST_WINDING)
    .sort((one, other) => other.weight - one.weight);
  // Both counts of clusters often find the same region.
  const distinct = sorted.filter(({ weight }, index) => index === 0 || weight < SAME_REGION * sorted[index - 1].weight);
  return distinct.slice(0, MOST_CLUSTERS_TRIED);
}

/** Two gaps cut a maze of a few strips of tape into parts that hardly wind. Each is still long, thin and on the picture. */
function longestLine(patches: Patch[], image: Extent): Patch | undefined {
  const isLine = ({ region }: Patch): boolean =>
    !touchesEdge(region, image) &&
    breadthOf(region) > LINE.leastBreadth * Math.min(image.width, image.height) &&
    region.area < LINE.mostFill * breadthOf(region) * extentOf(region);
  return patches.filter(isLine).sort((one, other) => other.region.perimeter - one.region.perimeter)[0];
}

function wallsOfColour({ value: colour }: Region, patches: Components): Found {
  return { darkness: smoothed(patches.mask([0, ...patches.regions.map(({ value }) => (value === colour ? 255 : 0))])) };
}

/** High for a large region that winds. The ground on which a maze stands is that too, but fills the picture. */
function weightOf(region: Region, { width, height }: Extent): number {
  const { left, top, right, bottom, area } = region;
  const isGround = (right - left) * (bottom - top) === width * height && area > GROUND_SHARE * width * height;
  return isGround ? 0 : area * Math.log(turnsOf(region));
}

/** Fills the holes that pebbles and leaves make in a path, which are smaller than any wall. */
function withoutSpecks(paths: Raster, width: number): Raster {
  const holes = new Components(complement(paths), true);
  return holes.mask([1, ...holes.regions.map((hole) => Number(extentOf(hole) < LARGEST_SPECK * width))]);
}

/** Brightness, two opponent colours, and roughness. */
function featuresOf(image: Rgba): Features {
  const [red, green, blue] = [0, 1, 2].map((channel) => smoothed(channelOf(image, channel)).data);
  const grey = greyOf(image, false);
  const even = smoothed(grey);
  const rough = smoothed(smoothed(smoothed(differenceOf(grey, even)))).data;
  return interleaved(even.data, red, green, blue, rough);
}

function channelOf(image: Rgba, channel: number): Raster {
  const raster = newRaster(image);
  const [from, to] = [image.data, raster.data];
  for (let at = 0; at < to.length; at++) to[at] = from[4 * at + channel];
  return raster;
}

function differenceOf(one: Raster, { data: other }: Raster): Raster {
  const difference = newRaster(one, one.data.slice());
  const { data } = difference;
  for (let at = 0; at < data.length; at++) data[at] = Math.abs(data[at] - other[at]);
  return difference;
}

function interleaved(
  grey: Uint8Array,
  red: Uint8Array,
  green: Uint8Array,
  blue: Uint8Array,
  rough: Uint8Array,
): Features {
  const features = new Float32Array(4 * grey.length);
  for (let at = 0; at < grey.length; at++) {
    features[4 * at] = BRIGHTNESS_WEIGHT * grey[at];
    features[4 * at + 1] = red[at] - green[at];
    features[4 * at + 2] = (red[at] + green[at]) / 2 - blue[at];
    features[4 * at + 3] = 2 * rough[at];
  }
  return features;
}

/** Where only the paths are drawn, all that lies beside them is wall, and the ends are the paths that stick out. */
function wallsAround(paths: Raster, width: number): Found {
  const silhouette = withHolesFilled(closing(paths, BODY_RADIUS * width));
  const darkness = brightened(without(dilation(silhouette, width), paths));

  const fromBody = distancesTo(opening(silhouette, BODY_RADIUS * width));
  const stubs = without(paths, newRaster(paths, within(fromBody, Math.floor(SHORTEST_STUB * width * FIFTHS))));
  const tips = new Components(stubs, true)
    .peaksOf(fromBody)
    .map((at): Point => ({ x: at % paths.width, y: Math.floor(at / paths.width) }));
  return { darkness: smoothed(darkness), tips, hues: newRaster(paths) };
}
