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
  return (g, h) => (gParts * g + numerator * h) / denominator;
}
