import { commonDivisor } from '../structures/divisor';
import type { Strategy } from './solver';

/** A weight is exact to six decimal places. */
const MILLION = 1e6;

/**
 * Gives `gWeight * g + hWeight * h`. A weight such as 1.4 has no exact binary form, and would part sums that are
 * equal on paper. So it is taken as a fraction, 7 / 5, and the one inexact step comes last.
 */
export function priorityBy({ gWeight, hWeight }: Strategy): (g: number, h: number) => number {
  const millionths = Math.round(hWeight * MILLION);
  const divisor = commonDivisor(millionths, MILLION);
  const [numerator, denominator] = [millionths / divisor, MILLION / divisor];
  const gParts = gWeight * denominator;
  return (g, h) => (denominator === 1 ? gParts * g + numerator * h : (gParts * g + numerator * h) / denominator);
}

/** Of two nodes with the same priority, the one with the lower key is taken first. `added` counts the additions. */
export function tieKey(ties: Strategy['ties'], added: number, h: number, node: number): number {
  if (ties === 'last') return -added;
  if (ties === 'first') return added;
  // A node's number is its place in reading order.
  if (ties === 'reading') return node;
  // By h, to a 4,096th, and then in reading order, since no node's number reaches 2 ** 27.
  return Math.round(h * 4096) * 2 ** 27 + node;
}
