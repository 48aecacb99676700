import { createHash, randomBytes } from 'node:crypto';

/** 144 random bits, safe in a URL. */
export const newId = (): string => randomBytes(18).toString('base64url');

const withSortedKeys = (_key: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for equal JSON values, whatever the order of their keys. */
export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('hex');
