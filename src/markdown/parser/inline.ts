import type { Env, Token } from 'markdown-it';
import { linkAddresses } from './links.js';
import type { Formula, Inline, Leaf, Span } from './nodes.js';
import type { InlineEnv } from './rule-tools.js';
import { MAX_DEPTH, syntax } from './syntax.js';

export type Definition = NonNullable<Env['references']>[string];

/** What a text needs to know of the rest of its message. */
export interface InlineContext {
  readonly open: boolean;
  definitionOf(label: string): Definition | undefined;
}

export type ParsedText = Pick<Leaf, 'children' | 'labels'>;

/** Stands among the labels of a text whose reading depends on the message being open. */
export const OPEN_LABEL = '\n';

export const HAS_SYNTAX = /[\n$&*<@[\\_`~]|:\/\/|www\./;
const BREAK = { type: 'br' } as const;

export const formulaOf = ({ content, tag, hidden }: Token): Formula => ({
  type: 'math',
  tex: content,
  mode: tag as Formula['mode'],
  pending: hidden,
});

/** The text of inline nodes, as the projection counts it. */
export function inlineText(nodes: readonly Inline[]): string {
  let text = '';
  for (const node of nodes) {
    if (typeof node === 'string') text += node;
    else if ('children' in node) text += inlineText(node.children);
    else text += node.type === 'image' ? node.alt : node.type === 'math' ? node.tex : node.type === 'br' ? '\n' : '';
  }
  return text;
}

const attribute = (token: Token, name: string) => token.attrGet(name)?.toString();

function atomOf(token: Token, env: InlineEnv, inLink: boolean): Inline {
  const { content } = token;
  switch (token.type) {
    case 'code_inline':
      return { type: 'code', children: [content] };
    case 'math':
      return formulaOf(token);
    case 'url':
      return inLink ? content : { type: 'link', href: token.hidden ? undefined : content, children: [content] };
    case 'footnote_mark':
      return { type: 'footnote-mark', label: content, number: Number(token.info) || undefined };
    case 'image': {
      const alt = inlineText(toNodes(token.children ?? [], env, true));
      return { type: 'image', src: attribute(token, 'src'), title: attribute(token, 'title'), alt };
    }
    case 'unfinished_link': {
      const children = toNodes(tokenize(content, env), env, true);
      return token.tag === 'img' ? { type: 'image', alt: inlineText(children) } : { type: 'link', children };
    }
    default:
      return token.tag === 'br' ? BREAK : content;
  }
}

function toNodes(tokens: readonly Token[], env: InlineEnv, inLink: boolean): Inline[] {
  const root: Inline[] = [];
  const parents: Inline[][] = [];
  let siblings = root;
  let links = Number(inLink);
  let text = '';
  const endText = () => {
    if (!links && /@|www\./.test(text)) for (const node of linkAddresses(text)) siblings.push(node);
    else if (text) siblings.push(text);
    text = '';
  };
  for (const token of tokens) {
    const atom = token.nesting ? undefined : atomOf(token, env, links > 0);
    if (typeof atom === 'string') {
      text += atom;
      continue;
    }
    endText();
    const isLink = token.tag === 'a';
    if (atom) siblings.push(atom);
    else if (token.nesting < 0) siblings = parents.pop()!;
    else if (parents.push(siblings) <= MAX_DEPTH) {
      const children: Inline[] = [];
      siblings.push(
        isLink
          ? { type: 'link', href: attribute(token, 'href'), title: attribute(token, 'title'), children }
          : { type: token.tag as Span['type'], children },
      );
      siblings = children;
    }
    if (isLink) links += token.nesting;
  }
  endText();
  return root;
}

function tokenize(source: string, env: InlineEnv): Token[] {
  const tokens: Token[] = [];
  env.endsInMarkers = false;
  syntax().inline.parse(source, syntax(), env, tokens);
  if (!env.endsInMarkers) return tokens;
  let end = source.length;
  while (end > 0 && '*_~'.includes(source[end - 1]!)) end--;
  return end < source.length ? tokenize(source.slice(0, end), env) : tokens;
}

/** Parses the text of a paragraph, heading or cell. `growing` says that more of it may come. */
export function parseInline(source: string, context: InlineContext, growing = false): ParsedText {
  if (!HAS_SYNTAX.test(source)) return { children: source ? [source] : [] };
  const labels: string[] = [];
  const env: InlineEnv = { open: false, growing };
  if (source.includes('[')) {
    env.open = context.open;
    if (/\]\[|\[\^/.test(source)) labels.push(OPEN_LABEL);
    const get = (_: object, label: string) => (labels.push(label), context.definitionOf(label));
    env.references = new Proxy({}, { get });
  }
  const tokens = tokenize(source, env);
  // The line break that a growing text ends in has no line after it yet.
  if (source.endsWith('\n')) {
    const last = tokens.findLastIndex(({ type }) => !type.endsWith('_close') && type !== 'text');
    if (tokens[last]?.tag === 'br') tokens.splice(last, 1);
  }
  const children = toNodes(tokens, env, false);
  return { children, labels: labels.length ? labels : undefined };
}
