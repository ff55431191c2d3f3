// Walls may be rows of separate pieces that are all alike: tiles with joints between them, beads or dots.

import { distanceBetween } from '../maze/geometry';
import { Components } from './components';
import { dilation } from './morphology';
import { brightened, thresholded } from './pixelwise';
import { percentile, type Raster } from './raster';
import { areaOf, centreOf, extentOf, type Region } from './region';

/** The smallest maze of blocks has about so many. More than the most are grain. */
const PIECES = { fewest: 24, most: 4000 };
/** How much a piece's area may differ from the usual one's, as a share of that. */
const ALIKE = 0.25;
/** Of the ink. The rest is a title, or pieces that ran together. */
const LEAST_IN_PIECES = 0.6;

/** On the scale of darkness. A thin joint is seldom as pale as the paper. */
const PARTING_LEVEL = 200;
/** Of its box. A dot fills more, and a letter less. */
const SOLID = 0.6;
/** Of the pitch. Pieces that lie farther apart make no wall. */
const WIDEST_JOINT = 0.7;
/** In pixels: how far the pieces grow into each other. */
const OVERLAP = 1;
/** So many pieces are measured for their pitch. */
const SAMPLES = 60;

/** The darkness of the same walls in solid blocks. Null unless most of the ink is in such pieces. */
export function withPiecesJoined(darkness: Raster, inkLevel: number): Raster | null {
  const { regions } = new Components(thresholded(darkness, PARTING_LEVEL), true);
  if (regions.length < PIECES.fewest || regions.length > PIECES.most) return null;
  const usual = percentile(
    regions.map(({ area }) => area),
    0.5,
  );
  const pieces = regions.filter(
    ({ area, left, top, right, bottom }) =>
      Math.abs(area - usual) < ALIKE * usual && area > SOLID * (right - left) * (bottom - top),
  );
  if (pieces.length < PIECES.fewest || areaOf(pieces) < LEAST_IN_PIECES * areaOf(regions)) return null;

  const pitch = pitchOf(pieces);
  const joint = pitch - percentile(pieces.map(extentOf), 0.5);
  if (joint > WIDEST_JOINT * pitch) return null;
  // All the ink grows, since a piece that is paler or larger than the rest is wall too.
  return brightened(dilation(thresholded(darkness, inkLevel), joint / 2 + OVERLAP));
}

/** How far a piece usually lies from the nearest other. */
function pitchOf(pieces: Region[]): number {
  const centres = pieces.map(centreOf);
  const gaps = centres
    .filter((_, index) => index % Math.ceil(centres.length / SAMPLES) === 0)
    .map((one) => Math.min(...centres.filter((other) => other !== one).map((other) => distanceBetween(one, other))));
  return percentile(gaps, 0.5);
}
