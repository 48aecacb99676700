import { describe, expect, it } from 'vitest';
import { checkReadingPosition } from '../../../src/model/reading-position.js';

/** Hosts have these in their storage. They must load for as long as format 1 is read. */
const GOLDEN = [
  '{"version":1,"scope":""}',
  '{"version":1,"scope":"[\\"prod\\",\\"ada\\",\\"codex\\",\\"one\\"]","line":{"turnId":"t7","top":-12}}',
  '{"version":1,"scope":"","line":{"turnId":"t7","itemId":"x","top":3}}',
  '{"version":1,"scope":"","line":{"turnId":"t7","itemId":"a","offset":412,"top":-5}}',
];

describe('the stored reading position', () => {
  it.each(GOLDEN)('loads %s', (stored) => {
    expect(JSON.stringify(checkReadingPosition(JSON.parse(stored)))).toBe(stored);
  });

  it.each([
    null,
    'text',
    { scope: '' },
    { version: 2, scope: '' },
    { version: 1 },
    { version: 1, scope: '', line: null },
    { version: 1, scope: '', line: { turnId: 7, top: 0 } },
    { version: 1, scope: '', line: { turnId: 't', top: NaN } },
    { version: 1, scope: '', line: { turnId: 't', top: 0, offset: -1 } },
  ])('refuses %j', (value) => {
    expect(() => checkReadingPosition(value)).toThrow('Not a reading position of version 1.');
  });
});
