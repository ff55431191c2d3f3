// Which ways the walls run, from a sample of the points on their edges.
import type { Walls } from './find-walls';
import type { Raster } from './raster';

export interface Directions {
  /** The sample, as x, y, x, y… */
  points: Float32Array;
  /** How much the edges keep to two directions at right angles: near 1 for a square maze, and 0 for a round one. */
  squareness: number;
  /** In radians: the one of those two that is nearer to level. */
  angle: number;
}

/** How many points are sampled: for each line of the grid, and at the least and the most. */
const EDGE_POINTS = { aLine: 150, fewest: 2500, most: 12_000 };
/** In pixels: the radius of the window through which an edge's direction is seen. */
const REACH = 3;

export function directionsOf(walls: Walls): Directions {
  const points = edgePointsOf(walls);
  // At four times its angle, an edge points the same way as one at right angles to it.
  const sums = new Float64Array(3);
  for (let at = 0; at < points.length; at += 2) addDirection(walls.ink, points[at] | 0, points[at + 1] | 0, sums);
  const [cosines, sines, weights] = sums;
  // The window rounds every corner, and a fine maze is mostly corners.
  const straightShare = Math.max(0.5, 1 - (REACH + 1) / (walls.corridor + walls.thickness));
  const squareness = Math.hypot(cosines, sines) / (weights || 1) / straightShare;
  return { points, squareness, angle: Math.atan2(sines, cosines) / 4 };
}

function edgePointsOf({ ink, box, intricacy, corridor, thickness }: Walls): Float32Array {
  const lines = Math.max(box.right - box.left, box.bottom - box.top) / (corridor + thickness);
  const wanted = Math.min(EDGE_POINTS.most, Math.max(EDGE_POINTS.fewest, EDGE_POINTS.aLine * lines));
  const spacing = Math.max(1, (intricacy * 2 * (box.right - box.left + box.bottom - box.top)) / wanted);
  const [left, right] = [Math.max(1, Math.floor(box.left)), Math.min(ink.width, Math.ceil(box.right + 1))];
  const edges = new Int32Array(ink.width);
  const points: number[] = [];
  // `next` counts edges from the start of the row, and what is left over is carried to the next.
  for (let y = Math.max(1, Math.floor(box.top)), next = 0; y < Math.min(ink.height, box.bottom + 1); y++) {
    const first = y * ink.width;
    const count = edgesInRow(ink.data, (first + left) | 0, (first + right) | 0, ink.width, edges);
    for (; next < count; next += spacing) {
      const at = edges[Math.floor(next)];
      const crossesDown = ink.data[at] !== ink.data[at - ink.width];
      points.push(at - first + (crossesDown ? 0.5 : 0), y + (crossesDown ? 0 : 0.5));
    }
    next -= count;
  }
  return new Float32Array(points);
}

/** Lists the pixels that differ from the one above or the one to the left. Returns how many there are. */
function edgesInRow(ink: Uint8Array, from: number, to: number, width: number, edges: Int32Array): number {
  let count = 0;
  for (let at = from; at < to; at++) {
    edges[count] = at;
    count += (ink[at] ^ ink[at - width]) | (ink[at] ^ ink[at - 1]);
  }
  return count;
}

/** Finds the side on which the ink lies, through a round window so that the pixels' own grid does not show. */
function addDirection({ width, height, data }: Raster, x: number, y: number, sums: Float64Array): void {
  if (x < REACH || y < REACH || x >= width - REACH || y >= height - REACH) return;
  let across = 0;
  let down = 0;
  for (let row = -REACH; row <= REACH; row++) {
    for (let col = -REACH; col <= REACH; col++) {
      const weight = data[(y + row) * width + x + col] * Math.max(0, REACH * (REACH + 1) - row * row - col * col);
      across += weight * col;
      down += weight * row;
    }
  }
  const angle = 4 * Math.atan2(down, across);
  const strength = Math.sqrt(across * across + down * down);
  sums[0] += strength * Math.cos(angle);
  sums[1] += strength * Math.sin(angle);
  sums[2] += strength;
}
