import { channelsOf } from '../../shared/export/inks';
import { MAX_COST, OPEN, WALL } from '../../shared/maze/maze';
import { tableOfLooks } from '../../shared/overview/overview';
import { FRONTIER, PATH, VISITED } from '../../shared/solvers/marks';

/** As 0xRRGGBB. Orange, blue and violet stay apart without red or green, and the ends have shapes and letters. */
const LIGHT = {
  wall: 0x232c3b,
  floor: 0xffffff,
  terrain: 0x8f8566,
  visited: 0xb9d8fb,
  visitedTerrain: 0x4b86c9,
  visitedFar: 0x6fb0ff,
  frontier: 0x6d3fe0,
  path: 0xff9d14,
  start: 0x087f52,
  end: 0xcf2440,
  onEnds: 0xffffff,
  ink: 0x10151f,
  current: 0xe0119d,
  pointer: 0x1f5fd6,
};
export type Colours = typeof LIGHT;

const DARK: Colours = {
  wall: 0x77849b,
  floor: 0x0e1219,
  terrain: 0x55492a,
  visited: 0x173d70,
  visitedTerrain: 0x2f74d0,
  visitedFar: 0x0a55c4,
  frontier: 0xd7c2ff,
  path: 0xffa726,
  start: 0x3ddc9a,
  end: 0xff7085,
  onEnds: 0x0e1219,
  ink: 0xffffff,
  current: 0xff5fd0,
  pointer: 0x9cc2ff,
};

export const SHADES = 32;

export interface Palette {
  colours: Colours;
  /** The pixel for each look of a single square. */
  near: Int32Array;
  /** The pixel for many squares at once, at `light * SHADES + visited light`. */
  far: Int32Array;
  frontier: number;
  path: number;
}

function mix(from: number, to: number, share: number): number {
  const target = channelsOf(to);
  return channelsOf(from).reduce(
    (colour, channel, index) => (colour << 8) | Math.round(channel + (target[index] - channel) * share),
    0,
  );
}

/** An opaque pixel as ImageData holds it, red first. */
function pixelOf(colour: number): number {
  return new Int32Array(Uint8Array.of(...channelsOf(colour), 0xff).buffer)[0];
}

function paletteOf(colours: Colours): Palette {
  const near = tableOfLooks((value, state) => {
    if (value === WALL) return pixelOf(colours.wall);
    if (state === PATH || state === FRONTIER) return pixelOf(state === PATH ? colours.path : colours.frontier);
    const steepness = value === OPEN ? 0 : (value + 1) / (MAX_COST + 1);
    return pixelOf(
      state === VISITED
        ? mix(colours.visited, colours.visitedTerrain, steepness)
        : mix(colours.floor, colours.terrain, steepness),
    );
  });
  const far = Int32Array.from({ length: SHADES * SHADES }, (_, index) => {
    const [light, visited] = [Math.floor(index / SHADES), index % SHADES];
    const ground = mix(colours.floor, colours.visitedFar, Math.min(1, visited / (light || 1)));
    return pixelOf(mix(colours.wall, ground, light / (SHADES - 1)));
  });
  return { colours, near, far, frontier: pixelOf(colours.frontier), path: pixelOf(colours.path) };
}

export const PALETTES = { light: paletteOf(LIGHT), dark: paletteOf(DARK) };

export const FONT = '"Inter Variable", sans-serif';
