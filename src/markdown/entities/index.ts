import { html, render } from 'lit';

const NAMED = /^&[a-z][a-z\d]{1,31};$/i;
const decoded = new Map<string, string>();

/**
 * Stands in for the `entities` package in browser builds, which saves its 16 kB table: the browser has the same one.
 * Only a bare name such as `&amp;` reaches the HTML parser, by way of Lit, whose Trusted Types policy pages allow.
 */
export function decodeHTMLStrict(reference: string): string {
  if (!NAMED.test(reference)) return reference;
  if (!decoded.has(reference)) {
    const holder = document.createDocumentFragment();
    render(html(Object.assign([reference], { raw: [reference] })), holder);
    const text = holder.textContent;
    // HTML also reads an old name at the start of a longer one, as in `&notit;`. CommonMark does not.
    decoded.set(reference, text.length > 1 && text.endsWith(';') ? reference : text);
  }
  return decoded.get(reference)!;
}
