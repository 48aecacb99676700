import type { AgentItem } from '../../model/index.js';
import type { WindowLimits } from '../../ui/scrolling/row-window.js';

export const LIMITS: WindowLimits = { atOnce: 100, whole: 100, selectable: 2000, estimate: 28 };

/** A running sub-agent's row holds all of its steps, so a short list with a crowd of them is mounted as a long one is. */
export function limitsFor(rows: number, crowd: readonly AgentItem[]): WindowLimits {
  const steps = crowd.reduce((sum, { status, items }) => sum + (status === 'running' ? items.length : 0), 0);
  return steps > LIMITS.atOnce ? { ...LIMITS, atOnce: 0, estimate: LIMITS.estimate * (1 + steps / rows) } : LIMITS;
}
