import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ColumnWidths } from '../../../src/content/markdown/dom/column-widths.js';

const row = (...texts) => ({
  type: 'tr',
  children: texts.map((source) => ({ type: 'td', source, children: [source] })),
});
const sample = Array.from({ length: 60 }, () => row('name', 'some words in a note'));
const widthsOf = (rows) => {
  const { least, shares } = new ColumnWidths().measure(rows);
  return shares.map((share) => Math.round((share * least) / 100));
};

describe('the columns of a long table', () => {
  it('stay as they are for a late row that is a little longer', () => {
    expect(widthsOf([...sample, row('ab cd e', 'some more lengthy words in it')])).toEqual(widthsOf(sample));
  });

  it('widen for a late word that would break, and for much longer prose', () => {
    const [name, note] = widthsOf([...sample, row('averyverylongname', 'some words '.repeat(8))]);
    expect(name).toBeGreaterThan('averyverylongname'.length);
    expect(note).toBeGreaterThan(1.5 * widthsOf(sample)[1]);
  });

  it('are the same whether the rows came letter by letter or at once', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '字'), maxLength: 50, size: 'max' });
    fc.assert(
      fc.property(fc.array(text, { maxLength: 8 }), fc.integer({ min: 40, max: 52 }), (texts, count) => {
        const [widths, rows] = [new ColumnWidths(), sample.slice(0, count)];
        for (const one of texts) {
          for (let end = 0; end < one.length; end++) widths.measure([...rows, row('x', one.slice(0, end))]);
          rows.push(row('x', one));
        }
        expect(widths.measure(rows)).toEqual(new ColumnWidths().measure(rows));
      }),
    );
  });
});
