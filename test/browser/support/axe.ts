import axe from 'axe-core';
import { expect } from 'chai';
import { deepAll } from './dom.js';

/** Fails on any axe violation under `root`. */
export async function expectAccessible(root) {
  // Contrast is judged at rest, not in the middle of a transition.
  for (const animation of deepAll(root, '*').flatMap((element) => element.getAnimations())) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const { violations } = await axe.run(root, { resultTypes: ['violations'] });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found, found.join('\n')).to.have.length(0);
}
