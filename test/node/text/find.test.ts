import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { CollapsedText } from '../../../src/text/collapsed-text.js';
import { patternOf } from '../../../src/text/find-pattern.js';
import { Finder } from '../../../src/text/find.js';

const sourcesOf = (texts) => Object.entries(texts).map(([key, text]) => ({ key, text }));
const where = ({ current, total }) => current && `${current.source.key}@${current.start} ${current.number}/${total}`;

function load(finder, texts) {
  finder.setSources(sourcesOf(texts));
  while (finder.readNext());
  return finder;
}

const linesOf = ({ text }) => text.split(/(?<=\n)/);

function find(texts, query, from, options) {
  const finder = new Finder(linesOf);
  finder.search(patternOf(query, options), from);
  return load(finder, texts);
}

describe('find', () => {
  it('ignores case and the kind of white space, and takes the query literally', () => {
    expect(find({ a: 'İstanbul ΟΔΟΣ Port 80' }, 'port\n 80').current).toMatchObject({ start: 14, end: 21 });
    expect(find({ a: 'ΟΔΟΣ οδος' }, 'οδοσ').total).toBe(2);
    expect(find({ a: 'a.c abc (a' }, 'a.c').total).toBe(1);
    expect(find({ a: 'a b' }, ' ').total).toBe(0);
  });

  it('matches case and whole words on request', () => {
    const count = (a, query, options) => find({ a }, query, undefined, options).total;
    expect(count('İz iz IZ', 'iz')).toBe(3);
    expect(count('Port port PORT', 'Port', { matchCase: true })).toBe(1);
    expect(count('port ports export port_a éport (port) 端口port号', 'port', { wholeWord: true })).toBe(3);
    expect(
      count('a.b() 监听端口号', '.b(', { wholeWord: true }) + count('监听端口号', '端口', { wholeWord: true }),
    ).toBe(2);
  });

  it('counts as it goes, gives the line of a hit, and searches again without reading again', () => {
    const read = vi.fn(linesOf);
    const finder = new Finder(read);
    finder.search(patternOf('go'));
    finder.setSources(sourcesOf({ a: 'no\nso go\ngo\ngo' }));
    const totals = new Set();
    while (finder.readNext()) totals.add(finder.total);
    expect([...totals]).toEqual([0, 1, 2, 3]);
    expect(finder.current.position).toEqual({ line: 1, column: 3 });
    finder.search(patternOf('o'));
    while (finder.readNext());
    expect([finder.total, read.mock.calls.length]).toEqual([5, 1]);
  });

  it('starts at the given place, and goes round the end', () => {
    const texts = { a: 'go go', b: 'stop', c: 'go, stop' };
    expect(where(find(texts, 'go', { key: 'a', start: 3 }))).toBe('a@3 2/3');
    expect(where(find(texts, 'go', { key: 'b', start: 0 }))).toBe('c@0 3/3');
    expect(where(find(texts, 'go', { key: 'c', start: 4 }))).toBe('a@0 1/3');
  });

  it('keeps the current hit as texts grow and arrive, and takes the next when it goes', () => {
    const finder = find({ b: 'go go', c: 'go' }, 'go');
    finder.step(1);
    expect(where(load(finder, { a: 'go', b: 'go go go', c: 'go' }))).toBe('b@3 3/5');
    expect(where(load(finder, { a: 'go', c: 'go' }))).toBe('c@0 2/2');
  });

  it('counts what a new finder would, however texts come, go, move and change in the middle of a search', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
    const texts = fc.uniqueArray(fc.tuple(fc.constantFrom(...'pqrst'), text), { selector: ([key]) => key });
    const round = fc.tuple(texts, fc.constantFrom('a', 'ab', undefined), fc.nat(8));
    const counts = (finder) => finder.sourcesWithHits.map(({ key }) => [key, finder.countIn(key)]);
    fc.assert(
      fc.property(fc.array(round, { minLength: 1 }), (rounds) => {
        const finder = find({}, 'b');
        let last = 'b';
        for (const [entries, query, steps] of rounds) {
          finder.setSources(sourcesOf(Object.fromEntries(entries)));
          if (query) finder.search(patternOf((last = query)));
          for (let step = 0; step < steps; step++) finder.readNext();
          finder.step(1);
        }
        while (finder.readNext());
        const fresh = find(Object.fromEntries(rounds.at(-1)[0]), last);
        expect([finder.total, counts(finder)]).toEqual([fresh.total, counts(fresh)]);
      }),
    );
  });

  it('reads each text once, starting at the place', () => {
    const project = vi.fn(linesOf);
    const finder = new Finder(project);
    finder.search(patternOf('go'), { key: 'b', start: 0 });
    finder.setSources(sourcesOf({ a: 'go', b: 'no', c: 'go' }));
    while (!finder.current) finder.readNext();
    expect(project).toHaveBeenCalledTimes(2);
    expect(finder.current.source.key).toBe('c');
    load(finder, { a: 'go', b: 'no', c: 'go' });
    expect(project.mock.calls.map(([{ key }]) => key)).toEqual(['b', 'c', 'a']);
  });

  it('steps through exactly what a regular expression finds, both ways', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'A', 'b', '😀', '\n') });
    fc.assert(
      fc.property(fc.array(text), fc.constantFrom('a', 'aa', 'Ab', '😀'), (texts, query) => {
        const finder = find({ ...texts }, query);
        const hits = texts.flatMap((each, key) =>
          [...each.matchAll(new RegExp(query, 'gi'))].map(({ index }) => `${key}@${index}`),
        );
        const expected = hits.map((hit, index) => `${hit} ${index + 1}/${hits.length}`);
        expect(finder.total).toBe(hits.length);
        expect(hits.map(() => [where(finder), finder.step(1)][0])).toEqual(expected);
        expect(hits.map(() => [finder.step(-1), where(finder)][1])).toEqual(expected.toReversed());
      }),
    );
  });
});

describe('collapsed text', () => {
  it('maps each character to where it came from, and back', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '\u00a0'), maxLength: 30 }), (raw) => {
        const collapsed = new CollapsedText(raw);
        for (const [offset, character] of [...collapsed.text].entries()) {
          expect(raw[collapsed.toRaw(offset)].replace(/\s/, ' ')).toBe(character);
          expect(collapsed.fromRaw(collapsed.toRaw(offset))).toBe(offset);
        }
        expect(collapsed.fromRaw(raw.length)).toBe(collapsed.text.length);
      }),
    );
  });
});
