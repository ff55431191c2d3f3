import { newRaster, percentile, type Raster, type Rgba, regionsOf } from './raster';

export const RED = 1;
export const GREEN = 2;
export const BLUE = 3;
export const OTHER = 4;

const LEAST_CHROMA = 48;
const LEAST_SATURATION = 0.4;
/** How far a tint must lie from every blend of the paper's and the pen's. */
const LEAST_DIFFERENCE = 30;
/** Blur washes out a thin line's tint, so where lines meet it is up to this much stronger than usual. */
const STRONGEST_PEN = 3;
/** Where the walls have many colours, a hue with this share of their edges is theirs. */
const WALL_SHARE = 0.15;

/** Of the whole picture. */
const MUCH_COLOUR = 0.001;

/** Red, green and blue. */
type Colour = number[];

/** The hue of each pixel that is coloured unlike the paper and the walls: marks, a drawn solution, a highlighter. */
export function coloursOf(image: Rgba, darkness: Raster, threshold: number, isInverted: boolean): Raster {
  const { data } = image;
  const { paper, pen } = paperAndPenOf(image, darkness, threshold);
  const [redGain, greenGain, blueGain] = paper.map((level) =>
    isInverted ? 1 : Math.min(2.5, (Math.max(...paper) + 1) / (level + 1)),
  );
  const isBlend = blendsOf(paper, pen);
  const hues = newRaster(image);
  const edges = new Int32Array(OTHER + 1);
  const [found, dark] = [hues.data, darkness.data];
  for (let at = 0; at < found.length; at++) {
    const red = data[4 * at];
    const green = data[4 * at + 1];
    const blue = data[4 * at + 2];
    const hue = isBlend[tintOf(red, green, blue)] ? 0 : hueOf(red * redGain, green * greenGain, blue * blueGain);
    if (hue !== 0 && (isInverted || !isDarkLine(image, at))) found[at] = hue;
    if (at > 0 && dark[at] >= threshold && dark[at - 1] < threshold) edges[hue]++;
  }
  const coloured = edges.reduce((sum, count) => sum + count) - edges[0];
  if (coloured < edges[0]) return hues;
  const kept = edges.map((count, hue) => (count < WALL_SHARE * coloured ? hue : 0));
  for (let at = 0; at < found.length; at++) found[at] = kept[found[at]];
  return hues;
}

/** The picture with every colour as strong as ink, for walls of many colours. Null if few pixels have a hue. */
export function withColoursAsInk(image: Rgba, hues: Raster, isInverted: boolean): Rgba | null {
  const coloured = regionsOf(hues, true).regions.reduce((sum, { area }) => sum + area, 0);
  if (coloured < MUCH_COLOUR * hues.data.length) return null;
  const strongest = isInverted ? Math.max : Math.min;
  const data = image.data.slice();
  for (let at = 0; at < data.length; at += 4)
    data[at] = data[at + 1] = data[at + 2] = strongest(data[at], data[at + 1], data[at + 2]);
  return { ...image, data };
}

/** A thin wall beside a mark takes on its tint, but stays far darker than what lies on either side. */
function isDarkLine({ width, data }: Rgba, at: number): boolean {
  const ASIDE = 3;
  const least = 2 * brightestOf(data, at);
  const isDipAlong = (step: number): boolean =>
    !(brightestOf(data, at - step) < least || brightestOf(data, at + step) < least);
  return least < 256 && (isDipAlong(ASIDE) || isDipAlong(ASIDE * width));
}

function brightestOf(data: Rgba['data'], at: number): number {
  return Math.max(data[4 * at], data[4 * at + 1], data[4 * at + 2]);
}

function hueOf(red: number, green: number, blue: number): number {
  const high = Math.max(red, green, blue);
  const chroma = high - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA || chroma < LEAST_SATURATION * high) return 0;
  if (high === red) return green - blue < 0.35 * chroma && blue - green < 0.6 * chroma ? RED : OTHER;
  if (high === green) return red - blue < 0.75 * chroma ? GREEN : OTHER;
  return red - green < 0.2 * chroma ? BLUE : OTHER;
}

const TINT_STEP = 4;
const TINTS_A_SIDE = 512 / TINT_STEP;

/** A colour without its brightness, as a place in a square table. */
function tintOf(red: number, green: number, blue: number): number {
  return (((red - green + 256) / TINT_STEP) | 0) * TINTS_A_SIDE + (((blue - green + 256) / TINT_STEP) | 0);
}

/** 1 for the tints of paper, pen and shade. JPEG smears tint further than brightness, so brightness is no guide. */
function blendsOf(paper: Colour, pen: Colour): Uint8Array {
  const STEPS = 12;
  const isBlend = new Uint8Array(TINTS_A_SIDE ** 2);
  for (let ofPaper = 0; ofPaper <= STEPS; ofPaper++) {
    for (let ofPen = 0; ofPen <= STRONGEST_PEN * (STEPS - ofPaper); ofPen++) {
      const [red, green, blue] = paper.map((level, channel) => (level * ofPaper + pen[channel] * ofPen) / STEPS);
      const strength = Math.max(Math.abs(red - green), Math.abs(blue - green));
      if (strength > 255) break;
      const reach = Math.floor((LEAST_DIFFERENCE + strength / 8) / TINT_STEP);
      const tint = tintOf(red, green, blue);
      const [row, col] = [Math.floor(tint / TINTS_A_SIDE), tint % TINTS_A_SIDE];
      for (let near = Math.max(0, row - reach); near <= row + reach; near++) {
        const first = near * TINTS_A_SIDE;
        isBlend.fill(1, first + Math.max(0, col - reach), first + Math.min(TINTS_A_SIDE, col + reach + 1));
      }
    }
  }
  return isBlend;
}

/** The usual colours on the two sides of an edge. */
function paperAndPenOf({ data }: Rgba, darkness: Raster, threshold: number): { paper: Colour; pen: Colour } {
  const ACROSS = 6;
  const edges: number[] = [];
  for (let at = ACROSS; at < darkness.data.length; at += 7)
    if (darkness.data[at] <= threshold / 4 && darkness.data[at - ACROSS] >= threshold) edges.push(at);
  const usual = (back: number): Colour =>
    [0, 1, 2].map((channel) =>
      percentile(
        edges.map((at) => data[4 * (at - back) + channel]),
        0.5,
      ),
    );
  return { paper: usual(0), pen: usual(ACROSS) };
}
