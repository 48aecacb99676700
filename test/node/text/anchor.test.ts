import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createAnchor, isAnchor, resolveAnchor, sourceDigest } from '../../../src/text/index.js';

const text = 'API ready. DB ready.';
const second = { start: 14, end: 19 };

describe('anchors', () => {
  it('has the stored shape', () => {
    expect(createAnchor(text, second)).toEqual({
      version: 1,
      projection: 'arkme-text-v1',
      start: 14,
      end: 19,
      text: 'ready',
      prefix: 'API ready. DB ',
      suffix: '.',
      sourceDigest: createHash('sha256').update('["API ready. DB ready.","plain"]').digest('hex'),
    });
  });

  it('is mismatched on changed text, even where the same word lies at the same offsets', () => {
    const anchor = createAnchor(text, second);
    expect(resolveAnchor(text, anchor)).toEqual(second);
    for (const changed of ['API ready.', 'API ready. MQ ready.', `${text} More.`, '']) {
      expect(resolveAnchor(changed, anchor)).toBeUndefined();
    }
    expect(resolveAnchor(text, { ...anchor, text: 'other' })).toBeUndefined();
  });

  it('keeps the white space of the selection, and ignores a text that is not the passage', () => {
    const span = { start: 3, end: 14 };
    expect(createAnchor(text, span, { text: ' ready.\n\n  DB\n' })).toMatchObject({ start: 4, text: 'ready.\n\n  DB' });
    expect(createAnchor(text, span, { text: 'other' }).text).toBe('ready. DB');
  });

  it('checks a mid-stream anchor against that much of the final text', () => {
    const anchor = createAnchor('API ready. D', { start: 4, end: 9 }, { streaming: true });
    expect(resolveAnchor(text, anchor)).toEqual({ start: 4, end: 9 });
    expect(resolveAnchor('API ready. MQ ready.', anchor)).toBeUndefined();
    expect(resolveAnchor('API ready.', anchor)).toBeUndefined();
  });

  it('refuses a span with no text', () => {
    for (const [start, end] of [
      [3, 4],
      [5, 5],
      [6, 2],
      [-1, 2],
      [0, 99],
      [0.5, 2],
    ]) {
      expect(() => createAnchor(text, { start, end })).toThrow(RangeError);
    }
  });

  it('takes no malformed value for an anchor', () => {
    const anchor = createAnchor(text, second);
    const faults = [
      { version: 2 },
      { start: '14' },
      { end: 20 },
      { text: null },
      { sourceDigest: 'x' },
      { sourceLength: 3 },
    ];
    for (const value of [null, 'ready', {}, ...faults.map((fault) => ({ ...anchor, ...fault }))]) {
      expect(isAnchor(value)).toBe(false);
      expect(resolveAnchor(text, value)).toBeUndefined();
    }
  });

  it('restores any span, and never holds half a character', () => {
    const words = fc.array(fc.constantFrom('a', 'ready', '😀', '👨‍👩‍👧', '𠮷', '中文', ' '), {
      minLength: 1,
      maxLength: 60,
    });
    fc.assert(
      fc.property(words, fc.nat(), fc.nat(), (parts, a, b) => {
        const projection = parts.join('').replace(/\s+/g, ' ').trim();
        const [start, end] = [a, b].map((at) => at % (projection.length + 1)).sort((x, y) => x - y);
        fc.pre(/\S/.test(projection.slice(start, end)));
        const anchor = JSON.parse(JSON.stringify(createAnchor(projection, { start, end })));
        expect(resolveAnchor(projection, anchor)).toEqual({ start: anchor.start, end: anchor.end });
        expect(projection).toContain(anchor.prefix + anchor.text + anchor.suffix);
        expect([anchor.prefix, anchor.text, anchor.suffix].every((part) => part.isWellFormed())).toBe(true);
      }),
    );
  });

  it('hashes as SHA-256 does, whatever the text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (projection) => {
        const expected = createHash('sha256').update(JSON.stringify([projection, 'plain']));
        expect(sourceDigest(projection)).toBe(expected.digest('hex'));
      }),
    );
  });
});
