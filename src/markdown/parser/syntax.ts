import MarkdownIt, { type MarkdownIt as Parser, type StateBlock, type StateInline } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { bareUrl, withFilePaths } from './links.js';
import { footnoteBlock, footnoteMark } from './footnotes.js';
import { mathBlock, mathInline } from './math.js';
import { keepingText } from './tables.js';
import { closeEmphasis, unfinishedCode, unfinishedLink, unfinishedToken } from './unfinished-inline.js';

/** Containers nest this deep, and so do spans. Deeper markers show as text. */
export const MAX_DEPTH = 40;

const BREAK = /<br ?\/?>/iy;

/** The one HTML tag that is not shown as text: tables have no other way to break a line. */
function lineBreak(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== '<') return false;
  BREAK.lastIndex = state.pos;
  if (!BREAK.test(state.src)) return false;
  if (!silent) state.push('hardbreak', 'br', 0);
  state.pos = BREAK.lastIndex;
  return true;
}

/** Past its own limit markdown-it drops the text, so this stops short of that and keeps the line. */
function tooDeep(state: StateBlock, line: number): boolean {
  if (state.level < MAX_DEPTH) return false;
  state.line = line + 1;
  state.push('paragraph_open', 'p', 1).map = [line, state.line];
  state.push('inline', '', 0).content = state.getLines(line, state.line, state.blkIndent, false).trim();
  state.push('paragraph_close', 'p', -1);
  return true;
}

function createParser(): Parser {
  const parser = new MarkdownIt().use(cjkFriendly);
  // Destinations stay as written: the URL policy judges them when they are drawn.
  parser.normalizeLink = parser.normalizeLinkText = (url) => url;
  parser.validateLink = () => true;
  parser.helpers.parseLinkDestination = withFilePaths(parser.helpers.parseLinkDestination);

  const { block, inline } = parser;
  const interrupts = { alt: ['paragraph', 'reference', 'blockquote', 'list'] };
  block.ruler.disable('html_block');
  block.ruler.at('table', keepingText(block.ruler.getRules('')[0]!), { alt: ['paragraph', 'reference'] });
  block.ruler.before('table', 'too_deep', tooDeep);
  block.ruler.after('fence', 'math', mathBlock, interrupts);
  block.ruler.before('reference', 'footnote', footnoteBlock, interrupts);

  inline.ruler.at('linkify', bareUrl);
  inline.ruler.at('html_inline', lineBreak);
  inline.ruler.before('escape', 'math', mathInline);
  inline.ruler.before('backticks', 'unfinished_code', unfinishedCode);
  inline.ruler.before('link', 'footnote', footnoteMark);
  inline.ruler.after('image', 'unfinished_link', unfinishedLink);
  inline.ruler.push('unfinished_token', unfinishedToken);
  inline.ruler2.after('balance_pairs', 'close_emphasis', closeEmphasis);
  return parser;
}

let shared: Parser | undefined;

/** markdown-it with our rules. Only its tokens are used, never its HTML. */
export const syntax = (): Parser => (shared ??= createParser());
