import fc from 'fast-check';
import { expect, it } from 'vitest';
import { speedFor, STEP_MS, stepsFrom } from '../../../src/thread/reveal-plan.js';

it('goes forward at each step, and shows any text by the step in which it is due', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e7 }), fc.integer({ min: -50, max: 600 }), (length, dueIn) => {
      let [position, time] = [0, 0];
      while (position < length) {
        for (const end of stepsFrom(position, length, speedFor(length - position, dueIn - time))) {
          expect(end).toBeGreaterThan(position);
          [position, time] = [end, time + STEP_MS];
        }
      }
      expect(position).toBe(length);
      expect(time).toBeLessThanOrEqual(Math.max(0, dueIn) + 2 * STEP_MS);
    }),
  );
});
