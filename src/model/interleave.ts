interface Timed {
  readonly startedAt?: number;
}

/** Whether the stored list has an entry that both lists share before, and after, the one being placed. */
interface Neighbours {
  readonly afterMatch: boolean;
  readonly beforeMatch: boolean;
}

/**
 * Joins two ordered lists in linear time. `matches` gives each stored entry's position in `live`, if it has one; those
 * pairs are merged and keep the live order. Any other stored entry goes between its matched neighbours, by start time,
 * or as `liveFirst` says where a time is missing. If nothing changes, `live` itself comes back.
 */
export function interleave<T extends Timed>(
  live: readonly T[],
  stored: readonly T[],
  matches: readonly (number | undefined)[],
  merge: (live: T, stored: T) => T,
  liveFirst: (live: T, neighbours: Neighbours) => boolean,
): readonly T[] {
  const merged = live.slice();
  const limits: number[] = new Array(stored.length);
  for (let index = stored.length - 1, limit = live.length; index >= 0; index--) {
    const match = matches[index];
    if (match !== undefined) merged[match] = merge(merged[match]!, stored[index]!);
    limits[index] = limit = Math.min(limit, match ?? limit);
  }

  const result: T[] = [];
  let next = 0;
  let afterMatch = false;
  stored.forEach((entry, index) => {
    const match = matches[index];
    if (match !== undefined) {
      while (next <= match) result.push(merged[next++]!);
      afterMatch = true;
      return;
    }
    const limit = limits[index]!;
    const precedes = (other: T) =>
      other.startedAt === undefined || entry.startedAt === undefined || other.startedAt === entry.startedAt
        ? liveFirst(other, { afterMatch, beforeMatch: limit < live.length })
        : other.startedAt < entry.startedAt;
    while (next < limit && precedes(merged[next]!)) result.push(merged[next++]!);
    result.push(entry);
  });
  while (next < merged.length) result.push(merged[next++]!);
  return result.length === live.length && result.every((entry, index) => entry === live[index]) ? live : result;
}
