import { describe, expect, it } from 'vitest';
import { excerptHtml, excerptText, SOFT_SPACE } from '../../../src/text/excerpt.js';

const node = (tag, ...children) => ({ tag, children });
const row = (...cells) => node('tr', ...cells.map((cell) => (cell ? node('td', cell) : node('td'))));

describe('an excerpt', () => {
  it('keeps a soft space only within a line', () => {
    const excerpt = node(
      '',
      SOFT_SPACE,
      node('p', SOFT_SPACE, 'a', SOFT_SPACE, node('em', 'b'), SOFT_SPACE, node('br'), SOFT_SPACE, 'c'),
      node('p', 'd', SOFT_SPACE),
    );
    expect(excerptText(excerpt)).toBe('a b\nc\n\nd');
  });

  it('keeps indentation and blank lines, and does not double the line ends that lines hold', () => {
    expect(excerptText(node('', node('div', '  a\n'), node('div', '\n'), node('div', '\tb\n')))).toBe('  a\n\n\tb');
  });

  it('keeps empty cells in their columns', () => {
    expect(excerptText(node('table', row('', 'b', ''), row('', '', ''), row('d', '', 'f')))).toBe(
      '\tb\t\n\t\t\nd\t\tf',
    );
  });

  it('escapes text and attributes in its rich flavour', () => {
    const link = { tag: 'a', attributes: { href: 'https://example.com/"><b>' }, children: ['<i>&'] };
    expect(excerptHtml(link)).toBe('<a href="https://example.com/&#34;&#62;&#60;b&#62;">&#60;i&#62;&#38;</a>');
  });

  it('keeps typed lines in its rich flavour', () => {
    expect(excerptHtml(node('section', 'a\n  b'))).toBe('a<br>&nbsp; b');
  });

  it('pastes words from one item or cell as words, and more as a list or table', () => {
    expect(excerptHtml(node('ul', node('li', 'a', node('em', 'b'))))).toBe('a<em>b</em>');
    expect(excerptHtml(node('table', row('a')))).toBe('a');
    expect(excerptHtml(node('div', node('table', row('a', 'b'))))).toBe('<table><tr><td>a</td><td>b</td></tr></table>');
    expect(excerptHtml(node('div', node('ol', node('li', 'a'), node('li', 'b'))))).toBe(
      '<ol><li>a</li><li>b</li></ol>',
    );
  });
});
