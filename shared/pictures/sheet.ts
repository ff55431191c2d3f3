// Finds the sheet of paper in a photograph, for a maze whose border runs into a dark table.

import type { Point } from '../maze/geometry';
import { partWay } from '../maze/geometry';
import { Components } from './components';
import { greyOf } from './ink';
import { closing, opening } from './morphology';
import { hullOfParts } from './outer-ink';
import { thresholded } from './pixelwise';
import { areaOf, enclosingQuad, fillPolygon } from './polygons';
import { newRaster, paintedOutside, percentile, type Rgba, sample } from './raster';

/** Of the picture's brightest. Paper is brighter than this, and pale wood is not. */
const PAPER = 0.8;
/** The quantiles that stand for a picture's brightest tone, glare apart, and for a sheet's paper, ink apart. */
const [BRIGHTEST, BARE_PAPER] = [0.97, 0.7];
/** In pixels. A prime does not fall on the same columns in every row. */
const SAMPLE_STEP = 101;
/** Half the widest wall that may part the paper, as a share of the picture's longer side. */
const WALL_REACH = 0.012;
/** The same for the strokes of white letters on the table, which are no part of the sheet. */
const LETTER_REACH = 0.005;
/** Of the picture's area. A smaller sheet is a label, and a larger one has no table round it. */
const SHEET_SHARE = [0.04, 0.75];

// As shares of the sheet's side.
/** How far inside its edge a border is looked for. */
const RIM = 0.01;
/** How much of the table is kept as a border. */
const BORDER = 0.025;
const RIM_SAMPLES = 21;
/** Of a stretch of the rim. If this much of it is dark, it shows a border. */
const LEAST_BORDER = 0.3;
/** How many times as bright as the table paper is, at the least. */
const PAPER_TO_TABLE = 2;

/** Its outline, or null if the picture shows no sheet on something darker. */
export function sheetIn(image: Rgba): Point[] | null {
  const grey = greyOf(image, false);
  const dimmest = Math.round(PAPER * percentile(grey.data, BRIGHTEST));
  if (percentile(grey.data, 1 - SHEET_SHARE[1]) >= dimmest) return null;
  const paper = thresholded(grey, dimmest);
  const longest = Math.max(image.width, image.height);
  const patches = new Components(closing(opening(paper, LETTER_REACH * longest), WALL_REACH * longest), false);
  const { regions } = patches;
  if (regions.length === 0) return null;
  const largest = regions.reduce((best, { area }, index) => (area > regions[best].area ? index : best), 0);
  const hull = hullOfParts(patches, new Set([largest + 1]));
  // A border at the sheet's very edge cannot be told from the table, but the paper in its gaps shows how far it goes.
  const outline = enclosingQuad(hull) ?? hull;
  const share = areaOf(outline) / grey.data.length;
  return share > SHEET_SHARE[0] && share < SHEET_SHARE[1] ? outline : null;
}

/** The picture with all that lies off the sheet made as bright as its paper. */
export function withoutTable(image: Rgba, sheet: Point[]): Rgba {
  const onSheet = newRaster(image);
  fillPolygon(onSheet, sheet, 1);
  const samples: number[] = [];
  for (let at = 0; at < onSheet.data.length; at += SAMPLE_STEP) if (onSheet.data[at]) samples.push(at);
  const usual = (channel: number): number =>
    percentile(
      samples.map((at) => image.data[4 * at + channel]),
      BARE_PAPER,
    );
  return paintedOutside(image, onSheet, [0, 1, 2].map(usual));
}

/**
 * On a dark table, a maze's border shows only where a gap breaks it, so on any other side the sheet seems to end at the
 * floor. This moves the ends of each such side of a four-sided outline outward, to keep a strip of the table as the border.
 */
export function withLostBorders(image: Rgba, sheet: Point[]): Point[] {
  const grey = greyOf(image, false);
  const toneAt = ({ x, y }: Point): number => sample(grey, x, y);
  const moved = [...sheet];
  for (const [corner, from] of sheet.entries()) {
    for (const turn of [1, 3]) {
      const [to, across, beside] = [1, 2, 3].map((steps) => sheet[(corner + steps * turn) % 4]);
      // Along the half of a side that is nearer this corner.
      const darkerToneAt = (depth: number): number => {
        const [first, last] = [partWay(from, beside, depth), partWay(to, across, depth)];
        const points = Array.from({ length: RIM_SAMPLES }, (_, at) => partWay(first, last, at / RIM_SAMPLES / 2));
        return percentile(points.map(toneAt), LEAST_BORDER);
      };
      if (darkerToneAt(RIM) > PAPER_TO_TABLE * darkerToneAt(-RIM))
        moved[corner] = partWay(moved[corner], beside, -BORDER);
    }
  }
  return moved;
}
