import { expect, test } from 'vitest';
import { rateAt, SLOWEST } from '../../renderer/state/runs/playback';

test.each([500, 1e6, 1e8])(
  'a run of %d steps goes from two seconds in all to two steps a second, logarithmically',
  (steps) => {
    const [fast, middle, slow] = [0, SLOWEST / 2, SLOWEST].map((speed) => rateAt(speed, steps));
    expect(steps / fast).toBeCloseTo(2);
    expect(slow).toBeCloseTo(2);
    expect(fast / middle / (middle / slow)).toBeCloseTo(1);
  },
);
