/** A JSON object whose fields have not been checked. */
export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The model is JSON, so a field without a value is left out. */
export function compact<T extends object>(value: T): T {
  const result = {} as T;
  for (const key in value) if (value[key] !== undefined) result[key] = value[key];
  return result;
}

/** A field that the patch sets to undefined is removed. */
export const patched = <T extends object>(base: T, patch: object): T => compact({ ...base, ...patch });

/** Two accounts of one thing's metadata or usage as one. Where both have a field, the later one counts. */
export const overlaid = <T>(earlier: T | undefined, later: T | undefined): T | undefined =>
  isFields(earlier) && isFields(later) ? { ...earlier, ...compact(later) } : (later ?? earlier);

/** A model can write a tool's input deep enough to overflow the stack. What lies below this counts as changed. */
const MAX_COMPARED_DEPTH = 500;

/** Whether two JSON values are equal. A key that holds undefined counts as missing. */
export function sameJson(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b) return true;
  if (depth > MAX_COMPARED_DEPTH) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    // From the end, where a live list changes.
    let at = a.length;
    if (at !== b.length) return false;
    while (at--) if (!sameJson(a[at], b[at], depth + 1)) return false;
    return true;
  }
  if (!isFields(a) || !isFields(b)) return false;
  // Not JSON, but hosts do leave them in metadata.
  if (a instanceof Date || b instanceof Date) return a instanceof Date && b instanceof Date && +a === +b;
  let fields = 0;
  for (const key in a) {
    const value = a[key];
    if (value !== b[key] && !sameJson(value, b[key], depth + 1)) return false;
    if (value !== undefined) fields++;
  }
  for (const key in b) if (b[key] !== undefined) fields--;
  return !fields;
}

/** `next`, unless `previous` equals it: identity then tells a view that it has nothing to do. */
export const keepIfSame = <T>(previous: T | undefined, next: T): T =>
  sameJson(previous, next) ? (previous as T) : next;
