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

/** The strings for a language tag: English, under the built-in language, under the host's own, most specific last. */
export function stringsFor<Strings extends object>(catalog: Catalog<Strings>, locale: string): Strings {
  const key = `${catalog.name} ${locale}`;
  if (!resolved.has(key)) {
    const subtags = locale.toLowerCase().split('-');
    const tags = subtags.map((_, index) => subtags.slice(0, index + 1).join('-'));
    const overrides = tags.map((tag) => overridesByLanguage.get(tag)?.[catalog.name]);
    resolved.set(key, Object.assign({}, subtags[0] === 'zh' ? catalog.zh : catalog.en, ...overrides) as object);
  }
  return resolved.get(key) as Strings;
}

export function addOverrides(language: string, overrides: Overrides): void {
  const merged = { ...overridesByLanguage.get(language.toLowerCase()) };
  for (const [name, strings] of Object.entries(overrides)) merged[name] = { ...merged[name], ...strings };
  overridesByLanguage.set(language.toLowerCase(), merged);
  resolved.clear();
  for (const listener of listeners) listener();
}

export function onOverrides(listener: () => void): void {
  listeners.add(listener);
}
