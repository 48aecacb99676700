import { AdapterError, type AdapterOptions } from '../adapter.js';

/** A JSON object whose fields have not been checked. */
export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function malformed(name: string, expected: string): never {
  throw new TypeError(`${name} is not ${expected}`);
}

// `need…` is for what a message means nothing without: it throws. Read all of it before changing any state.
export const needFields = (value: unknown, name: string): Fields =>
  isFields(value) ? value : malformed(name, 'an object');
export const needString = (value: unknown, name: string): string =>
  typeof value === 'string' ? value : malformed(name, 'a string');
export const needList = (value: unknown, name: string): readonly unknown[] =>
  Array.isArray(value) ? value : malformed(name, 'a list');

// `as…` is for what is optional: a value of another type counts as missing.
export const asFields = (value: unknown): Fields => (isFields(value) ? value : {});
export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
export const asNumber = (value: unknown): number | undefined =>
  Number.isFinite(value) ? (value as number) : undefined;
export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const asStrings = (value: unknown): string[] => asList(value).filter((entry) => typeof entry === 'string');

/** Looks an untrusted key up in a table, where `constructor` and the like must find nothing. */
export const lookUp = <T>(table: Readonly<Record<string, T>>, key: unknown): T | undefined =>
  typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined;

/** The model is JSON, so a field without a value is left out. */
export function compact<T extends object>(value: T): T {
  const result = {} as T;
  for (const key in value) if (value[key] !== undefined) result[key] = value[key];
  return result;
}

/** Runs `read`. If it throws, the host is told that `input` is malformed, and the result is undefined. */
export type Guard = <T>(input: unknown, read: () => T) => T | undefined;

export function createGuard(protocol: string, { onError = console.error }: AdapterOptions): Guard {
  return (input, read) => {
    try {
      return read();
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      onError(new AdapterError(`Malformed ${protocol} message: ${reason}`, input, { cause }));
      return undefined;
    }
  };
}
