import { inlineText } from './parser/inline.js';
import type { Leaf, Table } from './parser/nodes.js';

const DASHES: Readonly<Record<string, string>> = { left: ':---', center: ':---:', right: '---:' };
const NUMBER = /^[+-]?[$€£¥]?\d[\d,.]*%?$/;

/** The table as Markdown, with each cell as it was written. */
export function tableAsMarkdown({ children: rows }: Table): string {
  const lines = rows.map((row) => row.children.map(({ source }) => source.trim().replaceAll('|', '\\|')));
  lines.splice(
    1,
    0,
    rows[0]!.children.map(({ align = '' }) => DASHES[align] ?? '---'),
  );
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function spreadsheetCell({ children }: Leaf): string {
  const text = inlineText(children).trim();
  // A spreadsheet would run this as a formula. The apostrophe makes it text.
  const safe = /^[=+\-@＝＋－＠]/.test(text) && !NUMBER.test(text) ? `'${text}` : text;
  return /[\t\n\r"]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The table as tab-separated cells, to paste into a spreadsheet. */
export const tableAsCells = ({ children: rows }: Table): string =>
  rows.map((row) => row.children.map(spreadsheetCell).join('\t')).join('\n');
