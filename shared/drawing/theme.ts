import { MAX_COST, OPEN } from '../maze/maze';
import { FRONTIER, PATH, VISITED } from '../solvers/marks';

/** Orange, blue and violet stay apart without red or green, and the ends have shapes and letters. */
export const LIGHT = {
  wall: 0x232c3b,
  /** A wall in the thin style. */
  line: 0x232c3b,
  /** And in soft colour. */
  soft: 0x2f8f83,
  /** Round a maze that does not fill its rectangle. It is the stage's colour in the style sheet. */
  page: 0xedf0f5,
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
export type Theme = typeof LIGHT;

/** Blocks are darker than the floor here too, so that the eye follows the corridors and not the walls. */
export const DARK: Theme = {
  wall: 0x090c12,
  line: 0xe7ebf2,
  soft: 0x8fe0d2,
  page: 0x283141,
  floor: 0x505d75,
  terrain: 0x8c7738,
  visited: 0x2f6cc9,
  visitedTerrain: 0x5c9cec,
  visitedFar: 0x3b8bff,
  frontier: 0xd7c2ff,
  path: 0xffa726,
  start: 0x3ddc9a,
  end: 0xff7085,
  onEnds: 0x0e1219,
  ink: 0xffffff,
  current: 0xff5fd0,
  pointer: 0x9cc2ff,
};

export const EXPORTED: Theme = {
  ...LIGHT,
  wall: 0,
  line: 0,
  terrain: 0xa99f82,
  path: 0xf08c00,
  start: 0x0b8a5b,
  end: 0xc8283c,
};
export const PRINTED: Theme = { ...EXPORTED, terrain: 0x999999, path: 0x8a8a8a, start: 0, end: 0, ink: 0 };

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

export function mix(from: number, to: number, share: number): number {
  const target = channelsOf(to);
  return channelsOf(from).reduce(
    (colour, channel, index) => (colour << 8) | Math.round(channel + (target[index] - channel) * share),
    0,
  );
}

/** The colour of an open square of some cost, in some state of a run. */
export function groundColour(theme: Theme, cost: number, state: number): number {
  if (state === PATH || state === FRONTIER) return state === PATH ? theme.path : theme.frontier;
  const steepness = cost === OPEN ? 0 : (cost + 1) / (MAX_COST + 1);
  return state === VISITED
    ? mix(theme.visited, theme.visitedTerrain, steepness)
    : mix(theme.floor, theme.terrain, steepness);
}

/** It stops short of violet, which is the frontier's. */
const HEAT = [0xfff3b0, 0xa6dba0, 0x4bb3c4, 0x2a6fb0];

/** From near the start, at 1, to the farthest, at 255. */
export function heatColour(level: number): number {
  const place = ((level - 1) / 255) * (HEAT.length - 1);
  return mix(HEAT[Math.floor(place)], HEAT[Math.floor(place) + 1], place % 1);
}
