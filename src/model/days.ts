import type { Turn } from './turn.js';

/** A turn without a time belongs to the day of the last that has one, if that is no further back than this. */
const LOOK_BACK = 100;

function timeOf(turn: Turn): number | undefined {
  const first = Array.isArray(turn.items) ? turn.items[0] : undefined;
  const time: unknown = turn.startedAt ?? first?.startedAt ?? first?.completedAt ?? turn.completedAt;
  return typeof time === 'number' && !Number.isNaN(new Date(time).getTime()) ? time : undefined;
}

/** The local calendar day of a time, as `2027-01-31`. */
export function dayOf(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** The time of the turn at `index`, if it is the first of its day. */
export function dayOpenedBy(turns: readonly Turn[], index: number): number | undefined {
  const time = timeOf(turns[index]!);
  if (time === undefined) return undefined;
  for (let at = index - 1; at >= Math.max(0, index - LOOK_BACK); at--) {
    const earlier = timeOf(turns[at]!);
    if (earlier !== undefined) return dayOf(earlier) === dayOf(time) ? undefined : time;
  }
  return time;
}
