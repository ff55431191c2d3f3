import { commonDivisor } from '../structures/divisor';
import type { Strategy } from './solver';

/** A weight is exact to six decimal places. */
const MILLION = 1e6;

/**
 * The sum `gWeight * g + hWeight * h`. A weight such as 1.4 has no exact binary form, and would part sums that are
 * equal on paper. So it is taken as a fraction, 7 / 5, and the one inexact step comes last.
 */
export class Priority {
  private readonly gParts: number;
  private readonly hParts: number;
  private readonly denominator: number;

  constructor({ gWeight, hWeight }: Pick<Strategy, 'gWeight' | 'hWeight'>) {
    const millionths = Math.round(hWeight * MILLION);
    const divisor = commonDivisor(millionths, MILLION);
    this.denominator = MILLION / divisor;
    this.gParts = gWeight * this.denominator;
    this.hParts = millionths / divisor;
  }

  of(g: number, h: number): number {
    const parts = this.gParts * g + this.hParts * h;
    return this.denominator === 1 ? parts : parts / this.denominator;
  }
}
