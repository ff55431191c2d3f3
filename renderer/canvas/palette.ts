import { channelsOf, groundColour, heatColour, mix, type Theme } from '../../shared/drawing/theme';
import { WALL } from '../../shared/maze/maze';
import { tableOfLooks } from '../../shared/overview/overview';
import { PATH, UNSEEN, VISITED } from '../../shared/solvers/marks';

export const SHADES = 32;
/** How much of a picture a run's colours hide. */
const TINT = 0x80;

/** What a grid's wall squares show as. Where lines or a picture show the walls, the squares must not. */
export type Ground = 'blocks' | 'lines' | 'picture';

/** A theme as ready-made pixels. */
export interface Palette {
  ground: Ground;
  /** The pixel for each look of a single square. */
  near: Int32Array;
  /** The pixel for many squares at once, at `light * SHADES + visited light`. */
  far: Int32Array;
  heat: Int32Array;
  frontier: number;
  path: number;
}

/** As ImageData holds it, red first. */
export function pixelOf(colour: number, alpha: number = 0xff): number {
  return new Int32Array(Uint8Array.of(...channelsOf(colour), alpha).buffer)[0];
}

const made = new Map<string, Palette>();

/** With `hasRoute`, a line shows the path, and its squares look merely visited. */
export function paletteOf(theme: Theme, ground: Ground, hasRoute: boolean): Palette {
  const key = [theme.floor, ground, hasRoute].join();
  const palette = made.get(key) ?? makePalette(theme, ground, hasRoute);
  made.set(key, palette);
  return palette;
}

function makePalette(theme: Theme, ground: Ground, hasRoute: boolean): Palette {
  const alpha = ground === 'picture' ? TINT : 0xff;
  const near = tableOfLooks((value, state) => {
    if (ground === 'picture' && (value === WALL || state === UNSEEN)) return 0;
    if (value === WALL) return pixelOf(ground === 'blocks' ? theme.wall : theme.floor);
    const shown = state === PATH && hasRoute ? VISITED : state;
    return pixelOf(
      ground === 'picture' && shown === VISITED ? theme.visitedFar : groundColour(theme, value, shown),
      alpha,
    );
  });
  const far = Int32Array.from({ length: SHADES * SHADES }, (_, index) => {
    const [light, visited] = [Math.floor(index / SHADES), index % SHADES];
    if (ground === 'picture') return pixelOf(theme.visitedFar, (TINT * visited) / SHADES);
    const floor = mix(theme.floor, theme.visitedFar, Math.min(1, visited / (light || 1)));
    return pixelOf(mix(theme.wall, floor, light / (SHADES - 1)));
  });
  const heat = new Int32Array(256).map((_, level) => level && pixelOf(heatColour(level), alpha));
  return { ground, near, far, heat, frontier: pixelOf(theme.frontier), path: pixelOf(theme.path) };
}
