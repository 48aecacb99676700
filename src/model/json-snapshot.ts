import { isFields, sameJson } from './json.js';

/** What lies deeper, as in a cycle, is not followed. */
const MAX_DEPTH = 100;

/** Equal to nothing, so what it stands for always counts as changed. */
const unknowable = () => Symbol();

function copy(value: unknown, before: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (before !== undefined && sameJson(before, value)) return before;
  if (depth > MAX_DEPTH) throw new RangeError('Too deep.');
  if (value instanceof Date) return new Date(value);
  if (Array.isArray(value))
    return value.map((member, at) => copy(member, Array.isArray(before) ? before[at] : undefined, depth + 1));
  const prototype: unknown = Object.getPrototypeOf(value);
  // A class may keep its state out of sight.
  if (prototype && prototype !== Object.prototype) return unknowable();
  const fields: Record<string, unknown> = { ...value };
  for (const key in fields) {
    const field = fields[key];
    if (typeof field === 'object') fields[key] = copy(field, isFields(before) ? before[key] : undefined, depth + 1);
  }
  return fields;
}

/**
 * A copy to compare with later, since a host may change its values in place. It shares with the snapshot `before`
 * whatever has not changed, so two snapshots are compared by identity.
 */
export function snapshotOf(value: unknown, before?: unknown): unknown {
  try {
    return copy(value, before, 0);
  } catch {
    return unknowable();
  }
}
