import type { StateBlock } from 'markdown-it';
import { findInParagraph, glue, isIndentedAsCode, lineText, readParagraph } from '../parser/block-tools.js';
import { fenceAt, readFence } from '../parser/fences.js';
import type { Rule } from '../parser/rule.js';
import { BULLETS, bulletAt } from './bullets.js';

const ANYWHERE = new RegExp(`[ \\t](?<= {4}|\\t)(?:\`\`\`|~~~|[${BULLETS}]|[-*] )`);
const ITEM = /^[-*] /;

function indentedFence(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  return isIndentedAsCode(state, start) && readFence(state, start, end, silent);
}

/** Without the paragraph above them, these lines would be code. */
function readItems(state: StateBlock, start: number, end: number): void {
  const { blkIndent, tight, tokens, level } = state;
  const first = tokens.length;
  state.blkIndent = state.sCount[start]!;
  state.md.block.tokenize(state, start, end);
  Object.assign(state, { blkIndent, tight });
  for (const token of tokens.slice(first)) if (token.level === level) glue(token);
}

/** A paragraph takes any line that is indented as code, so this one is told where to end. */
function paragraphAbove(state: StateBlock, start: number, end: number): boolean {
  const env = state.env as { hasIndentedBlock?: boolean };
  if (!(env.hasIndentedBlock ??= ANYWHERE.test(state.src))) return false;
  const isItem = (line: number) => line > start && ITEM.test(lineText(state, line));
  const opens = (line: number) =>
    isIndentedAsCode(state, line) && (fenceAt(state, line) || bulletAt(state, line) || isItem(line));
  const found = findInParagraph(state, start, end, opens);
  if (!found) return false;
  readParagraph(state, start, found);
  if (state.line === found && isItem(found)) readItems(state, found, end);
  return true;
}

/** A fence, a `•` item or a list right under a paragraph that is indented too far is still one, and not code that shows its markers. */
export const indentedBlocks: Rule = {
  plugin({ block }) {
    block.ruler.before('code', 'indented_fence', indentedFence);
    block.ruler.before('lheading', 'paragraph_above', paragraphAbove);
  },
  undecided: /^(?:``?|~~?)$/,
};
