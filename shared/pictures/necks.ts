// Settles the narrow necks of a free-form maze. Each is a true passage, or a break in a pen's stroke.

import { DisjointSets } from '../structures/disjoint-sets';
import { Components } from './components';
import type { Raster } from './raster';

/** The squares at which necks were opened, and left shut. */
export interface Necks {
  opened: number[];
  shut: number[];
}

/**
 * Grows the `floor` toward the walls, the widest places first, as a watershed floods a distance transform. A neck that
 * joins two parts is opened, and one that would close a loop is left shut, since a maze's corridors nearly form a tree.
 * `clearance` is 0 wherever the floor may not go, which must include the edge, and below `wide` on all that it lacks.
 */
export function growFloor(floor: Raster, clearance: Uint16Array, wide: number): Necks {
  const { width, data } = floor;
  const components = new Components(floor, false);
  const labels = components.labelImage();
  const parts = new DisjointSets(components.regions.length + 1);
  const ring = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1];
  const waiting = Array.from({ length: Math.ceil(wide) + 1 }, (): number[] => []);
  const isMet = data.slice();
  const [opened, shut]: number[][] = [[], []];

  function meetNeighbours(square: number, level: number): void {
    for (let side = 0; side < 8; side += 2) {
      const next = square + ring[side];
      if (isMet[next] || clearance[next] === 0) continue;
      isMet[next] = 1;
      waiting[Math.min(level, clearance[next])].push(next);
    }
  }

  function settle(square: number, level: number): void {
    let label = 0;
    let arcs = 0;
    let closesLoop = false;
    for (let side = 0; side < 8; side += 2) {
      const other = labels[square + ring[side]];
      if (other === 0) continue;
      // Two neighbours that are joined round the corner between them are one arc of floor.
      const isSameArc = labels[square + ring[(side + 6) & 7]] !== 0 && labels[square + ring[(side + 7) & 7]] !== 0;
      if (!isSameArc && arcs++ > 0 && parts.areConnected(label, other)) closesLoop = true;
      if (!isSameArc || arcs === 0) label = other;
    }
    if (closesLoop) return void shut.push(square);
    labels[square] = label;
    data[square] = 1;
    if (arcs > 1) {
      opened.push(square);
      for (let side = 0; side < 8; side += 2) parts.connect(label, labels[square + ring[side]] || label);
    }
    meetNeighbours(square, level);
  }

  // None of the floor lies on the edge, so each of its squares has four neighbours.
  components.forEachRun((from, to) => {
    for (let at = from; at < to; at++)
      if (at === from || at === to - 1 || (data[at - width] & data[at + width]) === 0)
        meetNeighbours(at, waiting.length - 1);
  });
  for (let level = waiting.length - 1; level > 0; level--) for (const square of waiting[level]) settle(square, level);
  return { opened, shut };
}

/** A break in a stroke widens to at least this many times its own width, and a narrow corridor does not. */
const WIDENING = 1.5;
const DIRECTIONS = 16;

/** Whether some straight line through a neck comes to wider floor within `reach`, on both sides. */
export function widensBothWays(neck: number, clearance: Uint16Array, width: number, reach: number): boolean {
  function widensToward(direction: number): boolean {
    const angle = (2 * Math.PI * direction) / DIRECTIONS;
    for (let away = 1; away <= reach; away++) {
      const room = clearance[neck + Math.round(away * Math.sin(angle)) * width + Math.round(away * Math.cos(angle))];
      if (!room) return false;
      if (room >= WIDENING * clearance[neck]) return true;
    }
    return false;
  }
  return Array.from({ length: DIRECTIONS / 2 }).some(
    (_, way) => widensToward(way) && widensToward(way + DIRECTIONS / 2),
  );
}
