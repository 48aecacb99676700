import type { Token } from 'markdown-it';
import type { Definitions } from './definitions.js';
import { formulaOf } from './inline.js';
import type { AlertKind, Leaf, MarkdownNode } from './nodes.js';
import { syntax } from './syntax.js';
import type { BlockTokens } from './unfinished-lines.js';

/** Finished items, rows, blocks or code lines, whose source is no longer read. They go back in before `line`. */
export interface Gap {
  readonly line: number;
  readonly level: number;
  readonly nodes: readonly MarkdownNode[];
  readonly loose: boolean;
}

/** Where a child starts in the source. */
export interface Start {
  readonly line: number;
  readonly level: number;
  readonly type: string;
  /** Its place among its siblings. */
  readonly index: number;
  readonly afterBlank: boolean;
  /** Blank lines have made its container loose by now. */
  readonly loose: boolean;
}

/** A container as it was built, with what is needed to settle its finished children. */
export interface Frame {
  readonly token?: Token;
  nodes: MarkdownNode[];
  readonly starts: Start[];
  loose: boolean;
  /** The frame of the last child. */
  last?: Frame;
  checked?: boolean;
  alert?: AlertKind;
}

const TASK = /^\[([ xX])\](?:[ \t\n]+|$)/;
const ALERT = /^\[!(note|tip|important|warning|caution)\]\s*/i;
const RULE = { type: 'hr' } as const;

const trailingSpace = (lastLine: string) => (!lastLine ? '\n' : /[ \t]/.test(lastLine.at(-1)!) ? ' ' : '');
const newFrame = (token?: Token): Frame => ({ token, nodes: [], starts: [], loose: false });

/** Turns tokens into nodes, and puts back what the gaps hold. */
export class TreeBuilder {
  readonly root = newFrame();
  readonly #stack = [this.root];
  #frame = this.root;
  #quoteDepth = 0;
  /** The token that more text would extend. */
  readonly growing: Token | undefined;

  constructor(
    private readonly blocks: BlockTokens,
    private readonly gaps: readonly Gap[],
    private readonly definitions: Definitions,
  ) {
    const { tokens } = blocks;
    if (definitions.open) this.growing = findGrowing(blocks);
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index]!;
      if (token.tag === 'thead' || token.tag === 'tbody') continue;
      if (token.nesting < 0) this.#close();
      else {
        if (token.map) this.#start(token.map[0], token.level, token.type);
        if (!token.nesting) this.#addAtom(token);
        else if (tokens[index + 1]!.type !== 'inline') this.#open(token);
        else this.#addLeaf(token, tokens[(index += 2) - 1]!);
      }
    }
  }

  #start(line: number, level: number, type: string): void {
    const frame = this.#frame;
    const gap = this.gaps.find((gap) => gap.line === line && gap.level === level);
    if (gap) frame.nodes = frame.nodes.concat(gap.nodes);
    const above = this.blocks.lines[line - 1];
    const afterBlank =
      above !== undefined && /^[ \t>]*$/.test(above) && above.split('>').length <= this.#quoteDepth + 1;
    frame.loose ||= gap ? gap.loose : afterBlank && frame.starts.length > 0;
    frame.starts.push({ line, level, type, index: frame.nodes.length, afterBlank, loose: frame.loose });
    frame.last = undefined;
  }

  #open(token: Token): void {
    if (token.tag === 'blockquote') this.#quoteDepth++;
    this.#stack.push((this.#frame = this.#frame.last = newFrame(token)));
  }

  #close(): void {
    const { token, nodes: children, loose, checked, alert } = this.#stack.pop()!;
    const parent = (this.#frame = this.#stack.at(-1)!);
    const type = token!.tag;
    let node: object = { type, children };
    if (type === 'li') {
      parent.loose ||= loose;
      node = { type, checked, children };
    } else if (type === 'ul' || type === 'ol') node = { type, start: token!.attrGet('start') ?? 1, loose, children };
    else if (type === 'footnote') {
      node = { type, number: Number(this.definitions.definitionOf(token!.info)!.href), children };
    } else if (type === 'blockquote') {
      this.#quoteDepth--;
      node = { type, alert, children };
    }
    parent.nodes.push(node as MarkdownNode);
  }

  #addLeaf({ tag, attrs }: Token, inline: Token): void {
    const frame = this.#frame;
    const growing = inline === this.growing;
    let source = inline.content;
    if (tag === 'p' && frame.starts.length === 1 && source.startsWith('[')) {
      const task = frame.token?.tag === 'li' && TASK.exec(source);
      const alert = frame.token?.tag === 'blockquote' && ALERT.exec(source);
      if (task) frame.checked = task[1] !== ' ';
      if (alert) frame.alert = alert[1]!.toLowerCase() as AlertKind;
      source = source.slice((task || alert || [''])[0].length);
    }
    // The parser trims the text, but white space at its end tells that a marker or a URL is complete.
    if (growing && source) source += trailingSpace(this.blocks.lines.at(-1)!);
    const { children, labels } = this.definitions.parse(source, growing);
    const align = attrs?.[0]?.[1].toString().slice('text-align:'.length);
    frame.nodes.push({ type: tag as Leaf['type'], children, align, source, labels });
  }

  #addAtom(token: Token): void {
    const { nodes } = this.#frame;
    if (token.tag === 'code') this.#addCode(token);
    else if (token.type === 'math') nodes.push(formulaOf(token));
    else if (token.type === 'hr') nodes.push(RULE);
  }

  #addCode(token: Token): void {
    const [start, end] = token.map!;
    const read = token.content ? token.content.replace(/\n$/, '').split('\n') : [];
    const frame = newFrame(token);
    const level = token.level + 1;
    const gap = this.gaps.find((gap) => gap.line === start + 1 && gap.level === level);
    const lines = gap ? (gap.nodes as readonly string[]).concat(read) : read;
    const pending = token === this.growing && end - start - 1 <= read.length;
    if (pending && token.markup) {
      const skipped = lines.length - read.length;
      frame.nodes = lines;
      read.forEach((_, at) => {
        frame.starts.push({
          line: start + 1 + at,
          level,
          type: 'line',
          index: skipped + at,
          afterBlank: false,
          loose: false,
        });
      });
      this.#frame.last = frame;
    }
    // Half a name would show the wrong label and load the wrong grammar.
    const info = start < (this.blocks.env.completeLines ?? Infinity) ? syntax().utils.unescapeAll(token.info) : '';
    this.#frame.nodes.push({ type: 'pre', language: /\S*/.exec(info.trim())![0], lines, pending });
  }
}

function findGrowing({ tokens, lines, env }: BlockTokens): Token | undefined {
  const last = lines.at(-1)!;
  const end = last ? lines.length : lines.length - 1;
  const index = tokens.findLastIndex(({ nesting, content, map }) => !nesting && !!(content || map));
  const token = tokens[index];
  if (!token) return undefined;
  if (token.tag === 'code') return token.map![1] >= end ? token : undefined;
  if (tokens[index - 1]?.tag === 'p') return token.map?.[1] === end ? token : undefined;
  // A heading or a cell ends with its line, and a cell also at its bar.
  const { map } = tokens.findLast(({ map }, at) => at <= index && !!map)!;
  const endsAtBar = !token.map && /(?<!\\)\|\s*$/.test(env.masked.slice(-40));
  return last && map![0] === end - 1 && !endsAtBar ? token : undefined;
}
