/** `Intl` formatters are slow to build, so each is built once per locale. */
export function perLocale<T>(create: (locale: string) => T): (locale: string) => T {
  const cache = new Map<string, T>();
  return (locale) => {
    if (!cache.has(locale)) cache.set(locale, create(locale));
    return cache.get(locale)!;
  };
}

/** Only English has narrow units throughout: Japanese would get "1m12s", and German "2h" beside "5 Min.". */
const unitFormat = (unit: string) =>
  perLocale(
    (locale) =>
      new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: /^en\b/.test(locale) ? 'narrow' : 'short' }),
  );
const dateFormat = (options: Intl.DateTimeFormatOptions) => {
  const formatter = perLocale((locale) => new Intl.DateTimeFormat(locale, options));
  return (time: number, locale: string): string => formatter(locale).format(time);
};

const hours = unitFormat('hour');
const minutes = unitFormat('minute');
const seconds = unitFormat('second');
const numbers = perLocale((locale) => new Intl.NumberFormat(locale));
const plurals = perLocale((locale) => new Intl.PluralRules(locale));
const unitLists = perLocale((locale) => new Intl.ListFormat(locale, { type: 'unit', style: 'narrow' }));
const lists = perLocale((locale) => new Intl.ListFormat(locale, { type: 'conjunction', style: 'narrow' }));

/** The first use of `Intl` on a page takes some 10 ms, and a small count in English needs none. */
const isPlainCount = (value: number, locale: string) => /^en(-US|-GB)?$/.test(locale) && /^\d{1,3}$/.test(`${value}`);

export const formatNumber = (value: number, locale: string): string =>
  isPlainCount(value, locale) ? `${value}` : numbers(locale).format(value);
const pluralOf = (count: number, locale: string): Intl.LDMLPluralRule =>
  isPlainCount(count, locale) ? (count === 1 ? 'one' : 'other') : plurals(locale).select(count);
export const formatList = (parts: readonly string[], locale: string): string => lists(locale).format(parts);
export const formatTime = dateFormat({ timeStyle: 'short' });
export const formatDate = dateFormat({ dateStyle: 'full' });
export const formatDateTime = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });

/** "0.4s", "12s", "1m 12s", "2h 5m". */
export function formatDuration(milliseconds: number, locale: string): string {
  const total = Math.floor(milliseconds / 1000);
  if (total < 1) return seconds(locale).format(Math.max(0, Math.ceil(milliseconds / 100) / 10));
  if (total < 60) return seconds(locale).format(total);
  const [large, small, amount] = total < 3600 ? [minutes, seconds, total] : [hours, minutes, Math.floor(total / 60)];
  const parts = [large(locale).format(Math.floor(amount / 60))];
  if (amount % 60) parts.push(small(locale).format(amount % 60));
  const listed = unitLists(locale).format(parts);
  // Units that stand apart from their numbers stand apart from the next one too: "1 分 12 秒".
  return listed === parts.join('') && listed.includes(' ') ? parts.join(' ') : listed;
}

/** Joins those that are given. A Chinese or Japanese full stop brings its own space. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ').replaceAll('。 ', '。');

/** Keeps a name or a path in its own direction inside a right-to-left sentence. */
export const isolate = (text: string): string => `\u2068${text}\u2069`;

export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Makes a string that counts: `counted('en', { one: '# file', other: '# files' })`. */
export const counted =
  (locale: string, forms: PluralForms) =>
  (count: number): string =>
    (forms[pluralOf(count, locale)] ?? forms.other).replace('#', formatNumber(count, locale));

/** A verb while the work runs, once it is done, and when it was declined, stopped or failed. */
export type Tenses = readonly [running: string, done: string, notDone: string];
export const tenses = (...forms: Tenses): Tenses => forms;
