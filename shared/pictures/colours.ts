import { newRaster, type Raster, type Rgba } from './raster';

export const RED = 1;
export const GREEN = 2;
export const BLUE = 3;
const OTHER = 4;

const LEAST_CHROMA = 48;
const LEAST_SATURATION = 0.4;
/** Where the walls are coloured, a hue with this share of their edges is theirs. */
const WALL_SHARE = 0.15;

/** The hue of each pixel that is coloured unlike the paper and the walls: marks, a drawn solution, a highlighter. */
export function coloursOf(image: Rgba, darkness: Raster, threshold: number, isInverted: boolean): Raster {
  const { data } = image;
  const [redGain, greenGain, blueGain] = isInverted ? [1, 1, 1] : whiteBalanceOf(image, darkness, threshold);
  const hues = newRaster(image);
  const edges = new Int32Array(OTHER + 1);
  for (let at = 0; at < hues.data.length; at++) {
    const hue = hueOf(data[4 * at] * redGain, data[4 * at + 1] * greenGain, data[4 * at + 2] * blueGain);
    hues.data[at] = hue;
    if (at > 0 && darkness.data[at] >= threshold && darkness.data[at - 1] < threshold) edges[hue]++;
  }
  const coloured = edges.reduce((sum, count) => sum + count) - edges[0];
  if (coloured < edges[0]) return hues;
  const kept = edges.map((count, hue) => (count < WALL_SHARE * coloured ? hue : 0));
  for (let at = 0; at < hues.data.length; at++) hues.data[at] = kept[hues.data[at]];
  return hues;
}

function hueOf(red: number, green: number, blue: number): number {
  const high = Math.max(red, green, blue);
  const chroma = high - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA || chroma < LEAST_SATURATION * high) return 0;
  if (high === red) return green - blue < 0.35 * chroma && blue - green < 0.6 * chroma ? RED : OTHER;
  if (high === green) return red - blue < 0.75 * chroma ? GREEN : OTHER;
  return red - green < 0.2 * chroma ? BLUE : OTHER;
}

/** What makes the paper beside the walls white. */
function whiteBalanceOf({ data }: Rgba, darkness: Raster, threshold: number): number[] {
  const STEP = 6;
  const sums = [1, 1, 1];
  for (let at = STEP; at < darkness.data.length; at += 7) {
    if (darkness.data[at] > threshold / 4 || darkness.data[at - STEP] < threshold) continue;
    for (let channel = 0; channel < 3; channel++) sums[channel] += data[4 * at + channel];
  }
  return sums.map((sum) => Math.min(2.5, Math.max(...sums) / sum));
}
