import type { Token } from 'markdown-it';
import type { BlockEnv } from './rule-tools.js';
import { syntax } from './syntax.js';
import { cellsOf, maskBars } from './tables.js';

export interface BlockTokens {
  readonly tokens: Token[];
  readonly env: BlockEnv;
  /** The lines that were read, without one that is held back. */
  readonly lines: readonly string[];
}

const CONTAINERS = /^(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])[ \t]){0,200}/;
/** The start of a list item, rule, heading, table row, fence, formula, task or alert. */
const MARKERS = /^(?:[-+*_=|: \t]*|#{1,6}[ \t]*|``?|~~?|\$|\\|\[[ xX]?\]?[ \t]*|\[![a-zA-Z]*\]?)$/;
const DEFINITION = /^\[(?:\^[^\s\]]*\]:?|[^\]^][^\]]*\]:[ \t]*(?:[^ \t]+(?:[ \t]+(?:["'(].*)?)?)?)$/;

export function readBlocks(lines: readonly string[], completeLines?: number): BlockTokens {
  const tokens: Token[] = [];
  const masked = lines.map((line, at) => maskBars(line, at === completeLines)).join('\n');
  const env: BlockEnv = { completeLines, masked };
  syntax().block.parse(lines.join('\n'), syntax(), env, tokens);
  return { tokens, env, lines };
}

/** The last token that neither opens nor closes anything. */
const lastLeaf = (tokens: readonly Token[]) => tokens.findLast(({ nesting }) => nesting === 0);

/** Whether the last line shows nothing yet but markers, whose meaning the next characters may change. */
function isUndecided({ tokens, lines }: BlockTokens, withoutLast: () => BlockTokens): boolean {
  const line = lines.at(-1)!;
  if (!line || line.length > 2000) return false;
  const leaf = lastLeaf(tokens);
  if (leaf?.map?.[1] === lines.length && leaf.tag === 'code') {
    // In code, only what may become the closing fence waits.
    const rest = leaf.content.slice(leaf.content.lastIndexOf('\n') + 1).trim();
    if (leaf.markup) return !!rest && rest.length < leaf.markup.length && leaf.markup.startsWith(rest);
    return false;
  }
  if (leaf?.type === 'math' && leaf.map?.[1] === lines.length) return false;
  const rest = line.replace(CONTAINERS, '');
  if (MARKERS.test(rest) || DEFINITION.test(rest)) return true;
  if (!/^\d{1,4}[.)]?$/.test(rest)) return false;
  // A number waits only where it would start a list or go on with one.
  if (/^1\b/.test(rest)) return lines.length > 1;
  const above = withoutLast().tokens;
  return above.slice(above.findLastIndex(({ nesting }) => nesting >= 0)).some(({ tag }) => tag === 'ol');
}

/** For a paragraph that ends in what looks like a table's header, the row of dashes that is about to follow. */
function awaitedDashes({ tokens, lines }: BlockTokens): string | undefined {
  const leaf = lastLeaf(tokens);
  const complete = lines.at(-1) === '';
  const at = lines.length - (complete ? 2 : 1);
  if (leaf?.type !== 'inline' || leaf.map?.[1] !== at + 1 || !leaf.content.includes('|')) return undefined;
  const [header = '', previous] = leaf.content.split('\n').reverse();
  if (!/^\s*\|/.test(header) || previous?.startsWith('|') || (complete && !header.endsWith('|'))) return undefined;
  const columns = cellsOf(maskBars(header, !complete)).length;
  const line = lines[at]!;
  return line.slice(0, line.indexOf('|')).replace(/[^\s>]/g, ' ') + '|-'.repeat(columns);
}

/** Reads the blocks of a text that may go on. The last of `lines` is the incomplete one. */
export function readGrowingBlocks(lines: readonly string[]): BlockTokens {
  const completeLines = lines.length - 1;
  const withoutLast = () => readBlocks(lines.with(-1, ''), completeLines);
  let blocks = /[^ \t]/.test(lines.at(-1)!) ? readBlocks(lines, completeLines) : withoutLast();
  if (isUndecided(blocks, withoutLast)) blocks = withoutLast();
  const dashes = awaitedDashes(blocks);
  if (!dashes) return blocks;
  const upToHeader = blocks.lines.at(-1) ? blocks.lines : blocks.lines.slice(0, -1);
  return { ...blocks, tokens: readBlocks([...upToHeader, dashes], completeLines).tokens };
}
