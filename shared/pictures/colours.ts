import { Components, runsOf } from './components';
import { newRaster, newRgba, packedPixels, percentile, type Raster, type Rgba } from './raster';
import { areaOf } from './region';

export const RED = 1;
export const GREEN = 2;
export const BLUE = 3;
export const OTHER = 4;

/** In levels of 255, and as a share of the strongest channel. A weaker tint is the paper's or the light's. */
const LEAST_CHROMA = 48;
const LEAST_SATURATION = 0.4;
/** How far a tint must lie from every blend of the paper's and the pen's. */
const LEAST_DIFFERENCE = 30;
/** Blur washes out a thin line's tint, so where lines meet it is up to this much stronger than usual. */
const STRONGEST_PEN = 3;
/** Where the walls have many colours, a hue with this share of their edges is theirs. */
const WALL_SHARE = 0.15;
/** Evening out a tinted paper multiplies a channel by this at the most, as more would turn its noise into colour. */
const MOST_GAIN = 2.5;
/** In sixths of the colour wheel: how far a red may lean to orange or to pink, a green to yellow, and a blue to violet. */
const LEAN = { orange: 0.35, pink: 0.6, yellow: 0.75, violet: 0.2 };

/** Of the whole picture. */
const MUCH_COLOUR = 0.001;

/** Red, green and blue. */
type Colour = number[];

/** The hue of each pixel that is coloured unlike the paper and the walls: marks, a drawn solution, a highlighter. */
export function coloursOf(image: Rgba, darkness: Raster, threshold: number, isInverted: boolean): Raster {
  const { paper, pen } = paperAndPenOf(image, darkness, threshold);
  const isBlend = blendsOf(paper, pen);
  const gains = new Float64Array(
    paper.map((level) => (isInverted ? 1 : Math.min(MOST_GAIN, (Math.max(...paper) + 1) / (level + 1)))),
  );
  const hues = newRaster(image);
  const [found, dark] = [hues.data, darkness.data];
  const pixels = packedPixels(image);
  for (let y = 0; y < image.height; y++)
    findHues(pixels, y * image.width, (y + 1) * image.width, isBlend, gains, found);

  const edges = new Int32Array(OTHER + 1);
  const { starts, ends } = runsOf(hues);
  for (let run = 0; run < starts.length; run++) {
    for (let at = starts[run]; at < ends[run]; at++) {
      if (at > 0 && dark[at] >= threshold && dark[at - 1] < threshold) edges[found[at]]++;
      if (!isInverted && isDarkLine(image, at)) found[at] = 0;
    }
  }
  const coloured = edges.reduce((sum, count) => sum + count);
  if (coloured === 0 || 2 * coloured < risesIn(dark, threshold)) return hues;
  const kept = edges.map((count, hue) => (count < WALL_SHARE * coloured ? hue : 0));
  for (let at = 0; at < found.length; at++) found[at] = kept[found[at]];
  return hues;
}

function findHues(
  pixels: Int32Array,
  from: number,
  to: number,
  isBlend: Uint8Array,
  gains: Float64Array,
  hues: Uint8Array,
): void {
  for (let at = from; at < to; at++) {
    const pixel = pixels[at];
    const red = pixel & 255;
    const green = (pixel >> 8) & 255;
    const blue = (pixel >> 16) & 255;
    if (isBlend[tintOf(red, green, blue)] === 0) hues[at] = hueOf(red * gains[0], green * gains[1], blue * gains[2]);
  }
}

/** How often paper gives way to ink, in reading order. */
function risesIn(darkness: Uint8Array, threshold: number): number {
  let rises = 0;
  for (let at = 1; at < darkness.length; at++) if (darkness[at] >= threshold && darkness[at - 1] < threshold) rises++;
  return rises;
}

/** The picture with every colour as strong as ink, for walls of many colours. Null if few pixels have a hue. */
export function withColoursAsInk(image: Rgba, hues: Raster, isInverted: boolean): Rgba | null {
  const coloured = areaOf(new Components(hues, true).regions);
  if (coloured < MUCH_COLOUR * hues.data.length) return null;
  const strongest = isInverted ? Math.max : Math.min;
  const data = image.data.slice();
  for (let at = 0; at < data.length; at += 4)
    data[at] = data[at + 1] = data[at + 2] = strongest(data[at], data[at + 1], data[at + 2]);
  return newRgba(image, data);
}

/** A thin wall beside a mark takes on its tint, but stays far darker than what lies on either side. */
function isDarkLine({ width, data }: Rgba, at: number): boolean {
  const ASIDE = 3;
  const least = 2 * brightestOf(data, at);
  return (
    least < 256 && (isBetweenBrighter(data, at, ASIDE, least) || isBetweenBrighter(data, at, ASIDE * width, least))
  );
}

function isBetweenBrighter(data: Rgba['data'], at: number, step: number, least: number): boolean {
  return brightestOf(data, at - step) >= least && brightestOf(data, at + step) >= least;
}

/** The strongest channel of a pixel. */
export function brightestOf(data: Rgba['data'], at: number): number {
  return at < 0 || 4 * at >= data.length ? 255 : Math.max(data[4 * at], data[4 * at + 1], data[4 * at + 2]);
}

function hueOf(red: number, green: number, blue: number): number {
  const high = Math.max(red, green, blue);
  const chroma = high - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA || chroma < LEAST_SATURATION * high) return 0;
  if (high === red) return green - blue < LEAN.orange * chroma && blue - green < LEAN.pink * chroma ? RED : OTHER;
  if (high === green) return red - blue < LEAN.yellow * chroma ? GREEN : OTHER;
  return red - green < LEAN.violet * chroma ? BLUE : OTHER;
}

const TINT_BITS = 2;
const TINT_STEP = 1 << TINT_BITS;
const TINTS_A_SIDE = 512 / TINT_STEP;

/** A colour without its brightness, as a place in a square table. */
function tintOf(red: number, green: number, blue: number): number {
  return ((red - green + 256) >> TINT_BITS) * TINTS_A_SIDE + ((blue - green + 256) >> TINT_BITS);
}

/** 1 for the tints of paper, pen and shade. JPEG smears tint further than brightness, so brightness is no guide. */
function blendsOf(paper: Colour, pen: Colour): Uint8Array {
  const STEPS = 12;
  const isBlend = new Uint8Array(TINTS_A_SIDE ** 2);
  // Many blends have the same tint, and on a grey page all do.
  const reaches = new Uint8Array(isBlend.length);
  for (let ofPaper = 0; ofPaper <= STEPS; ofPaper++) {
    for (let ofPen = 0; ofPen <= STRONGEST_PEN * (STEPS - ofPaper); ofPen++) {
      const [red, green, blue] = paper.map((level, channel) =>
        Math.round((level * ofPaper + pen[channel] * ofPen) / STEPS),
      );
      const strength = Math.max(Math.abs(red - green), Math.abs(blue - green));
      if (strength > 255) break;
      const reach = Math.floor((LEAST_DIFFERENCE + strength / 8) / TINT_STEP);
      const tint = tintOf(red, green, blue);
      if (reaches[tint] >= reach) continue;
      reaches[tint] = reach;
      const [row, col] = [Math.floor(tint / TINTS_A_SIDE), tint % TINTS_A_SIDE];
      for (let near = Math.max(0, row - reach); near <= row + reach; near++) {
        const first = near * TINTS_A_SIDE;
        isBlend.fill(1, first + Math.max(0, col - reach), first + Math.min(TINTS_A_SIDE, col + reach + 1));
      }
    }
  }
  return isBlend;
}

/** In pixels: how far apart an edge's two sides are compared, and how far apart the places that are tried. */
const ACROSS_EDGE = 6;
const SAMPLE_STEP = 23;

/** The usual colours on the two sides of an edge. */
function paperAndPenOf({ data }: Rgba, darkness: Raster, threshold: number): { paper: Colour; pen: Colour } {
  const edges = papersAfterInk(darkness.data, threshold, []);
  const usual = (back: number): Colour =>
    [0, 1, 2].map((channel) =>
      percentile(
        edges.map((at) => data[4 * (at - back) + channel]),
        0.5,
      ),
    );
  return { paper: usual(0), pen: usual(ACROSS_EDGE) };
}

function papersAfterInk(darkness: Uint8Array, threshold: number, found: number[]): number[] {
  for (let at = ACROSS_EDGE; at < darkness.length; at += SAMPLE_STEP)
    if (darkness[at - ACROSS_EDGE] >= threshold && 4 * darkness[at] <= threshold) found.push(at);
  return found;
}
