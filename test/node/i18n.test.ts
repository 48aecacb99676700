import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { languageOfStrings, stringsFor } from '../../src/i18n/catalog.js';
import { formatDuration } from '../../src/i18n/format.js';
import { catalogs, counted, registerStrings } from '../../src/i18n/index.js';

it('lists every catalog under its own name', async () => {
  const files = readdirSync('src/i18n/catalogs').map(
    (file) => import(`../../src/i18n/catalogs/${file.slice(0, -3)}.ts`),
  );
  const found = (await Promise.all(files)).flatMap(Object.values).filter((value) => value.en);
  expect(catalogs).toEqual(Object.fromEntries(found.map((catalog) => [catalog.name, catalog])));
  expect(Object.keys(catalogs)).toHaveLength(found.length);
});

it.each(Object.values(catalogs))('$name has Chinese for every English string', ({ en, zh }) => {
  expect(Object.keys(zh).sort()).toEqual(Object.keys(en).sort());
  const untranslated = Object.keys(en).filter(
    (key) => typeof en[key] === 'string' && / [a-z]/.test(en[key]) && zh[key] === en[key],
  );
  expect(untranslated).toEqual([]);
});

it('layers a region over its language, over the built-in strings', () => {
  registerStrings('de', { common: { copy: 'Kopieren', close: 'Schließen' } });
  registerStrings('de-CH', { common: { close: 'Schliessen' } });
  expect(stringsFor(catalogs.common, 'de-CH')).toMatchObject({ copy: 'Kopieren', close: 'Schliessen', retry: 'Retry' });
  expect(stringsFor(catalogs.common, 'zh-Hans-CN').copy).toBe('复制');
});

it('takes a tag as pages write it, and keeps a label whose translation is missing', () => {
  registerStrings('pt_BR', { common: { copy: 'Copiar', close: undefined }, find: undefined });
  expect(stringsFor(catalogs.common, 'pt-BR')).toMatchObject({ copy: 'Copiar', close: 'Close' });
});

it('knows that strings which fall back are English', () => {
  registerStrings('nl', { common: { copy: 'Kopiëren' } });
  expect(['fr', 'nl-BE', 'zh-CN', 'en-GB'].map(languageOfStrings)).toEqual(['en', 'nl-BE', 'zh-CN', 'en-GB']);
});

it('counts by the plural rules of the language', () => {
  const files = counted('pl', { one: '# plik', few: '# pliki', other: '# plików' });
  expect([1, 3, 5].map(files)).toEqual(['1 plik', '3 pliki', '5 plików']);
});

it.each([
  [400, '0.4s'],
  [12_900, '12s'],
  [60_000, '1m'],
  [72_000, '1m 12s'],
  [7_500_000, '2h 5m'],
])('writes %i ms as %s', (ms, text) => expect(formatDuration(ms, 'en')).toBe(text));
