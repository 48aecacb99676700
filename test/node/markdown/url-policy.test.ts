import { expect, it } from 'vitest';
import { classifyImage, classifyLink } from '../../../src/markdown/index.js';

it.each([
  ['HTTPS://Example.com/a b', 'https://example.com/a%20b'],
  ['mailto:ada@example.com', 'mailto:ada@example.com'],
  ['//example.com', 'https://example.com/'],
])('links %s to the web', (link, href) => expect(classifyLink(link)).toEqual({ kind: 'web', href }));

it.each([
  ['/srv/my app/cfg.ts:14', { path: '/srv/my app/cfg.ts', line: 14 }],
  ['cart.js:L3-L9', { path: 'cart.js', line: 3 }],
  ['cart.js:3:9', { path: 'cart.js', line: 3, column: 9 }],
  ['src/a%20b.ts#L4-L9', { path: 'src/a b.ts', line: 4 }],
  ['D:\\proj\\.env', { path: 'D:\\proj\\.env' }],
  ['file:///C:/a.txt', { path: 'C:/a.txt' }],
  ['docs/api.md#usage', { path: 'docs/api.md' }],
])('takes %s for a file', (link, file) => expect(classifyLink(link)).toEqual({ kind: 'file', file }));

it.each([
  'javascript:f()',
  ' JavaScript:1',
  'java\tscript:f()',
  'data:text/html,a',
  'tel:123',
  'localhost:3000',
  '127.0.0.1:8080',
  '#top',
  '',
  'http://',
  '\\\\host\\a',
  'file://host/a',
])('refuses the link %j', (link) => expect(classifyLink(link)).toEqual({ kind: 'refused' }));

it.each([
  ['data:image/png;base64,AAAA', 'load'],
  ['https://cdn.example.com/a.png', 'load'],
  ['http://cdn.example.com/a.png', 'ask'],
  ['https://cdn.example.com.example.org/a.png', 'ask'],
  ['https://cdn.example.com@example.org/a.png', 'ask'],
  ['data:image/svg+xml,<svg/>', 'refused'],
  ['/a.png', 'refused'],
])('judges the image %s: %s', (source, kind) => {
  expect(classifyImage(source, ['https://cdn.example.com/']).kind).toBe(kind);
});
