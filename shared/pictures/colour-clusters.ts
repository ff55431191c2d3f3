// Tells wall from floor by colour and texture, as for hedges and paths, or for tape on a carpet.
import type { Point } from '../maze/geometry';
import { greyOf } from './ink';
import { kMeans } from './k-means';
import type { Separation } from './look';
import { closing, complement, dilation, opening, smoothed, withHolesFilled } from './morphology';
import { turnsOf } from './outer-ink';
import {
  distancesTo,
  type Extent,
  extentOf,
  FIFTHS,
  maskBy,
  newRaster,
  type Raster,
  type Region,
  type Rgba,
  regionsOf,
  strokeOf,
} from './raster';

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
/** In pixels. A narrower region is the fringe where two colours blend. */
const NARROWEST = 2.5;
/** In path widths: the radius that bridges the walls between paths, and that no single path can hold. */
const BODY_RADIUS = 1.5;
/** In path widths. */
const LARGEST_SPECK = 0.7;
/** In path widths. A path that sticks out less is a corner of the maze. */
const SHORTEST_STUB = 1;

/** The colours whose regions are largest and wind the most, each taken for the walls and then for the paths. */
export function* colourSeparationsOf(image: Rgba): Iterable<Found> {
  const features = featuresOf(image);
  const clusters = CLUSTER_COUNTS.flatMap((count) => {
    const data = kMeans(features, count);
    const { labels, regions } = regionsOf({ ...image, data }, false);
    return regions
      .map((region, index) => ({
        region,
        label: index + 1,
        labels,
        data,
        weight: weightOf(region, image),
      }))
      .filter(({ region }) => turnsOf(region) > LEAST_WINDING && strokeOf(region) > NARROWEST)
      .sort((one, other) => other.weight - one.weight)
      .slice(0, MOST_CLUSTERS_TRIED);
  });
  clusters.sort((one, other) => other.weight - one.weight);
  // Both counts of clusters often find the same region.
  const distinct = clusters.filter(
    ({ weight }, index) => index === 0 || weight < SAME_REGION * clusters[index - 1].weight,
  );
  for (const { region, label, labels, data } of distinct.slice(0, MOST_CLUSTERS_TRIED)) {
    const [walls, paths] = [newRaster(image), newRaster(image)];
    for (let at = 0; at < data.length; at++) {
      walls.data[at] = data[at] === region.value ? 255 : 0;
      paths.data[at] = labels[at] === label ? 1 : 0;
    }
    yield { darkness: smoothed(walls) };
    yield wallsAround(withoutSpecks(paths, strokeOf(region)), strokeOf(region));
  }
}

/** High for a large region that winds. The ground on which a maze stands is that too, but fills the picture. */
function weightOf(region: Region, { width, height }: Extent): number {
  const { left, top, right, bottom, area } = region;
  const isGround = (right - left) * (bottom - top) === width * height && area > GROUND_SHARE * width * height;
  return isGround ? 0 : area * Math.log(turnsOf(region));
}

/** Fills the holes that pebbles and leaves make in a path, which are smaller than any wall. */
function withoutSpecks(paths: Raster, width: number): Raster {
  const { labels, regions } = regionsOf(complement(paths), true);
  return maskBy(paths, labels, [1, ...regions.map((hole) => Number(extentOf(hole) < LARGEST_SPECK * width))]);
}

/** Brightness, two opponent colours, and roughness. */
function featuresOf(image: Rgba): Float32Array[] {
  const channelOf = (channel: number): Uint8Array => {
    const raster = newRaster(image);
    for (let at = 0; at < raster.data.length; at++) raster.data[at] = image.data[4 * at + channel];
    return smoothed(raster).data;
  };
  const [red, green, blue] = [0, 1, 2].map(channelOf);
  const grey = greyOf(image, false);
  const even = smoothed(grey).data;
  const grain = newRaster(image);
  for (let at = 0; at < even.length; at++) grain.data[at] = Math.abs(grey.data[at] - even[at]);
  const rough = smoothed(smoothed(smoothed(grain))).data;
  const features = [0, 1, 2, 3].map(() => new Float32Array(even.length));
  for (let at = 0; at < even.length; at++) {
    features[0][at] = BRIGHTNESS_WEIGHT * even[at];
    features[1][at] = red[at] - green[at];
    features[2][at] = (red[at] + green[at]) / 2 - blue[at];
    features[3][at] = 2 * rough[at];
  }
  return features;
}

/** Where only the paths are drawn, all that lies beside them is wall, and the ends are the paths that stick out. */
function wallsAround(paths: Raster, width: number): Found {
  const silhouette = withHolesFilled(closing(paths, BODY_RADIUS * width));
  const darkness = dilation(silhouette, width);
  for (let at = 0; at < paths.data.length; at++) darkness.data[at] = darkness.data[at] > paths.data[at] ? 255 : 0;

  const fromBody = distancesTo(opening(silhouette, BODY_RADIUS * width));
  const stubs = newRaster(paths);
  for (let at = 0; at < fromBody.length; at++)
    if (fromBody[at] > SHORTEST_STUB * width * FIFTHS) stubs.data[at] = paths.data[at];
  const { labels, regions } = regionsOf(stubs, true);
  const farthest = regions.map(() => -1);
  for (let at = 0; at < labels.length; at++)
    if (labels[at] > 0 && !(fromBody[at] <= fromBody[farthest[labels[at] - 1]])) farthest[labels[at] - 1] = at;
  const tips = farthest.map((at): Point => ({ x: at % paths.width, y: Math.floor(at / paths.width) }));
  return { darkness: smoothed(darkness), tips, hues: newRaster(paths) };
}
