import { type Fields } from '../../model/json.js';
import { needFields, needList, needString } from './untrusted.js';

/**
 * Reads an untrusted value, or throws. A protocol is described once with these: that checks each message whole before
 * any state changes, and gives the types that the tests compare with the protocol's SDK.
 */
export type Shape<T> = (value: unknown, name: string) => T;

type Shapes = Readonly<Record<string, Shape<unknown>>>;
type Read<Table extends Shapes> = { readonly [Key in keyof Table]: ReturnType<Table[Key]> };

// A single value is read as everywhere else, under a name that suits a table.
export {
  asBoolean as maybeBoolean,
  asNumber as maybeNumber,
  asString as maybeString,
  needBoolean as boolean,
  needNumber as number,
  needString as string,
} from './untrusted.js';

/** Passed on as it is. */
export const anything: Shape<unknown> = (value) => value;

/** Undefined for a value that is missing, null or of another shape. */
export const maybe =
  <T>(shape: Shape<T>) =>
  (value: unknown): T | undefined => {
    if (value === undefined || value === null) return undefined;
    try {
      return shape(value, '');
    } catch {
      return undefined;
    }
  };

/** Undefined for a value that is missing or null. One of another shape is malformed, since what it holds would be lost. */
export const optional =
  <T>(shape: Shape<T>): Shape<T | undefined> =>
  (value, name) =>
    value === undefined || value === null ? undefined : shape(value, name);

export const list =
  <T>(shape: Shape<T>): Shape<readonly T[]> =>
  (value, name) => {
    const read: T[] = [];
    const entryName = `an entry of ${name}`;
    for (const entry of needList(value, name)) read.push(shape(entry, entryName));
    return read;
  };

/** Content that is either plain text or a list of parts. */
export const textOrList = <T>(shape: Shape<T>): Shape<string | readonly T[]> => {
  const parts = list(shape);
  return (value, name) => (typeof value === 'string' ? value : parts(value, name));
};

function takesAbsence(shape: Shape<unknown>): boolean {
  try {
    return shape(undefined, '') === undefined;
  } catch {
    return false;
  }
}

export function object<Table extends Shapes>(table: Table): Shape<Read<Table>> {
  const needed = Object.entries(table).flatMap(([key, shape]) => (takesAbsence(shape) ? [] : { key, shape }));
  const optionals = new Map(Object.entries(table).filter(([, shape]) => takesAbsence(shape)));
  return (value, name) => {
    const given = needFields(value, name);
    const read: Record<string, unknown> = {};
    for (const { key, shape } of needed) read[key] = shape(given[key], key);
    if (!optionals.size) return read as Read<Table>;
    // A chunk has few of the fields that it may have, so its own are the fewer to try. A class may hide some.
    for (const key in given.constructor === Object ? given : table) {
      const shape = optionals.get(key);
      if (shape && given[key] !== undefined) read[key] = shape(given[key], key);
    }
    return read as Read<Table>;
  };
}

/** A variant that the table does not list. Protocols grow, so this is no error. */
type Unlisted<Tag extends string> = Record<Tag, '?'> & { readonly name: string; readonly data: Fields };

type Variant<Tag extends string, Table extends Record<string, Shapes>> =
  { [Name in keyof Table]: Record<Tag, Name> & Read<Table[Name]> }[keyof Table] | Unlisted<Tag>;

/** One of several objects, told apart by the field `tag`. */
export function variants<Tag extends string, Table extends Record<string, Shapes>>(
  tag: Tag,
  table: Table,
): Shape<Variant<Tag, Table>> {
  const shapes = new Map(
    Object.entries(table).map(([name, fields]) => [name, object({ [tag]: needString, ...fields })]),
  );
  return (value, name) => {
    const data = needFields(value, name);
    const variant = needString(data[tag], tag);
    return (shapes.get(variant)?.(data, name) ?? { [tag]: '?', name: variant, data }) as Variant<Tag, Table>;
  };
}

/** The variants of `Union` whose `type` is `Type`. */
export type OfType<Union, Type extends string> = Extract<Union, { readonly type: Type }>;
