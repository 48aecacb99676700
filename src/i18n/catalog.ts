/** One feature's strings in the built-in languages. Text that varies is a function. */
export interface Catalog<Strings extends object> {
  readonly name: string;
  readonly en: Strings;
  readonly zh: Strings;
}

type Overrides = Record<string, object | undefined>;

const overridesByLanguage = new Map<string, Overrides>();
const resolved = new Map<string, object>();
const listeners = new Set<() => void>();

/** A tag and the wider ones that it falls back to, widest first: `de`, `de-ch`. */
const layersOf = (locale: string): string[] =>
  locale
    .toLowerCase()
    .split(/[-_]/)
    .map((_, index, subtags) => subtags.slice(0, index + 1).join('-'));

/** The strings for a language tag: English, under the built-in language, under the host's own, most specific last. */
export function stringsFor<Strings extends object>(catalog: Catalog<Strings>, locale: string): Strings {
  const key = `${catalog.name} ${locale}`;
  if (!resolved.has(key)) {
    const tags = layersOf(locale);
    const overrides = tags.map((tag) => overridesByLanguage.get(tag)?.[catalog.name]);
    resolved.set(key, Object.assign({}, tags[0] === 'zh' ? catalog.zh : catalog.en, ...overrides) as object);
  }
  return resolved.get(key) as Strings;
}

/** The language that the strings for a tag are written in: English, if there are none for it. */
export const languageOfStrings = (locale: string): string =>
  layersOf(locale).some((tag) => tag === 'en' || tag === 'zh' || overridesByLanguage.has(tag)) ? locale : 'en';

export function addOverrides(language: string, overrides: Overrides): void {
  const tag = layersOf(language).at(-1)!;
  const merged = { ...overridesByLanguage.get(tag) };
  for (const [name, strings = {}] of Object.entries(overrides)) {
    // A translation that is missing must not blank its label.
    const given = Object.entries(strings).filter(([, string]) => string != null);
    merged[name] = { ...merged[name], ...Object.fromEntries(given) };
  }
  overridesByLanguage.set(tag, merged);
  resolved.clear();
  for (const listener of listeners) listener();
}

export function onOverrides(listener: () => void): void {
  listeners.add(listener);
}
