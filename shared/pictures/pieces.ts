// Walls may be rows of separate pieces that are all alike: tiles with joints between them, or beads.

import { Components } from './components';
import { brightened, thresholded } from './pixelwise';
import { percentile, type Raster } from './raster';
import { centreOf, type Region } from './region';

/** The smallest maze of blocks has about so many. More than the most are grain. */
const PIECES = { fewest: 24, most: 4000 };
/** How much a piece's area may differ from the usual one's, as a share of that. */
const ALIKE = 0.25;
/** Of the ink. The rest is a title, or pieces that ran together. */
const LEAST_IN_PIECES = 0.6;

/** On the scale of darkness. A thin joint is seldom as pale as the paper. */
const LEVEL = 200;
/** Of its box. A bead fills more, and a letter less. */
const SOLID = 0.7;
/** So many pieces are measured for their pitch. */
const SAMPLES = 60;

/** The darkness of the same walls in solid blocks. Null unless most of the ink is in such pieces. */
export function withPiecesJoined(darkness: Raster): Raster | null {
  const ink = thresholded(darkness, LEVEL);
  const { regions } = new Components(ink, true);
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

  const [across, down] = [pitchOf(pieces, 'x', 'y'), pitchOf(pieces, 'y', 'x')];
  if (!Number.isFinite(across + down)) return null;
  const blocks = brightened(ink);
  const spanOf = (middle: number, pitch: number, most: number): number[] => [
    Math.max(0, Math.floor(middle - pitch / 2 - 0.5)),
    Math.min(most, Math.ceil(middle + pitch / 2 + 0.5)),
  ];
  for (const { x, y } of pieces.map(centreOf)) {
    const [[left, right], [top, bottom]] = [spanOf(x, across, ink.width), spanOf(y, down, ink.height)];
    for (let row = top; row < bottom; row++) blocks.data.fill(255, row * ink.width + left, row * ink.width + right);
  }
  return blocks;
}

function areaOf(regions: Region[]): number {
  return regions.reduce((sum, { area }) => sum + area, 0);
}

/** How far apart neighbours are along one axis. Many a piece has no neighbour that way, so a low percentile is taken. */
function pitchOf(pieces: Region[], along: 'x' | 'y', aside: 'x' | 'y'): number {
  const centres = pieces.map(centreOf);
  const reach = Math.sqrt(pieces[0].area) / 2;
  const gaps = centres
    .filter((_, index) => index % Math.ceil(centres.length / SAMPLES) === 0)
    .map((one) => {
      const inLine = centres.filter((other) => other !== one && Math.abs(other[aside] - one[aside]) < reach);
      return Math.min(...inLine.map((other) => Math.abs(other[along] - one[along])));
    });
  return percentile(gaps, 0.3);
}
