// GitHub's tables end a cell at any bar and drop the cells past the header's. Models write `a || b` and $|x|$ in
// cells unescaped, and would lose the rest of the row.
import type { StateBlock } from 'markdown-it';
import { lineText, type BlockEnv } from './rule-tools.js';

type BlockRule = (state: StateBlock, start: number, end: number, silent: boolean) => boolean;

/** An escape, or code or a formula that is closed or reaches the end of the line. Prices and variables are not one. */
const SPAN =
  /\\\((?! \| ).{0,300}?(?:\\\)|$)|\\.|`{3,}|``.{0,300}?(?:``|$)|`(?! )[^`]{0,300}(?:(?<! )`|$)|(?<![\w$])\$(?![\s\d$)]|[A-Z_]{2})(?:[^$`]{1,300}(?<![\s(])\$(?![\w$])|[^\s$]{0,300}$)/g;

/** Puts NUL, which no source holds, for the bars in code and formulas. In a `growing` line these may be unclosed. */
export function maskBars(line: string, growing: boolean): string {
  if (!line.includes('|')) return line;
  const mask = (span: string, at: number) =>
    growing || at + span.length <= line.length ? span.replace(/(?<!\\)\|/g, '\0') : span;
  // A span that takes in the added space was never closed.
  return (growing ? line : `${line} `).replace(SPAN, mask).slice(0, line.length);
}

/** The cells of a row whose bars are masked. */
export const cellsOf = (row: string): string[] =>
  row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/);

/** Lets the table rule read the masked source, and keeps a row's surplus cells in its last one. */
export const keepingText =
  (table: BlockRule): BlockRule =>
  (state, start, end, silent) => {
    const { src, tokens } = state;
    const from = tokens.length;
    state.src = (state.env as BlockEnv).masked;
    const found = table(state, start, end, silent);
    let surplus: string[] = [];
    for (let at = from; at < tokens.length; at++) {
      const token = tokens[at]!;
      if (token.type === 'tr_open') surplus = cellsOf(lineText(state, token.map![0]));
      if (token.type !== 'inline') continue;
      if (tokens[at + 2]!.tag !== 'tr') surplus.shift();
      else if (surplus.slice(1).join('').trim()) token.content = surplus.join('|').trim().replaceAll('\\|', '|');
      token.content = token.content.replaceAll('\0', '|');
    }
    state.src = src;
    return found;
  };
