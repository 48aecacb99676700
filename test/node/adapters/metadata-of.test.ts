import { expect, it } from 'vitest';
import { metadataOf } from '../../../src/adapters/kit/content.js';

it('carries a field named __proto__ as data, and leaves out those with no value', () => {
  const metadata = metadataOf(JSON.parse('{"__proto__":{"a":1},"b":null}'));
  expect(JSON.stringify(metadata)).toBe('{"__proto__":{"a":1}}');
  expect(Object.getPrototypeOf(metadata)).toBe(Object.prototype);
});
