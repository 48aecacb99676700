import { addOverrides } from './catalog.js';
import type { catalogs } from './catalogs.js';

export { catalogs } from './catalogs.js';
export { counted } from './format.js';

/** Every string that the elements show, by catalog. */
export type Strings = { [Name in keyof typeof catalogs]: (typeof catalogs)[Name]['en'] };
export type StringOverrides = { [Name in keyof Strings]?: Partial<Strings[Name]> };

/**
 * Overrides single strings of a language, or adds a language. What is left out stays built in, or English.
 * Elements on the page change at once.
 */
export const registerStrings: (language: string, strings: StringOverrides) => void = addOverrides;
