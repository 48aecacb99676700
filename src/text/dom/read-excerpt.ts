import { SOFT_SPACE, type Excerpt, type ExcerptNode } from '../excerpt.js';
import { drawnParent } from './drawn-parent.js';

/** A run of selected content in one message body, or in one tree outside any body. */
export interface ExcerptPart {
  readonly body: Node | undefined;
  /** From its first to its last piece that is not blank. */
  readonly range: Range;
}

interface Context {
  readonly body?: Node;
  readonly atom?: Element;
  readonly selectable: boolean;
  readonly keepsSpace: boolean;
}

const KEPT_TAG = /^(p|h[1-6]|[ou]l|li|blockquote|pre|code|table|t(head|body|r|h|d)|strong|em|del|s|su[bp]|a|[bh]r)$/;
const KEPT_EMPTY = /^(t[hd]|[bh]r)$/;

function drawnChildren(node: Node): Node[] {
  const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
  const { shadowRoot } = node as Element;
  return assigned.length ? assigned : shadowRoot ? [shadowRoot] : [...node.childNodes];
}

/** Where one end of a range cuts each of its ancestors: at a child, or at an offset in the innermost. */
function cutsOf(container: Node, offset: number): Map<Node, Node | number> {
  const replaced = (container as Element).shadowRoot || container instanceof HTMLSlotElement;
  const cuts = new Map<Node, Node | number>([[container, replaced && offset ? Infinity : offset]]);
  for (let node = container, parent; (parent = drawnParent(node)); node = parent) cuts.set(parent, node);
  return cuts;
}

function attributesOf(element: Element): ExcerptNode['attributes'] {
  if (element instanceof HTMLOListElement && element.start !== 1) return { start: `${element.start}` };
  const href = element.getAttribute('href');
  return href && /^(https?|mailto):/i.test(href) ? { href } : undefined;
}

/** Reads what a range covers, through shadow roots and slots, without labels, buttons and other chrome. */
export function readExcerpt(range: AbstractRange, bodies: ReadonlySet<Node | undefined>) {
  const starts = cutsOf(range.startContainer, range.startOffset);
  const ends = cutsOf(range.endContainer, range.endOffset);
  const runs: { owner: Node; body: Node | undefined; first: Node; last: Node }[] = [];
  let leavesSeen = 0;

  function noteLeaf(node: Node, { body, atom }: Context): void {
    const [leaf, run] = [atom ?? node, runs.at(-1)];
    const owner = body ?? leaf.getRootNode();
    if (run?.owner === owner) run.last = leaf;
    else runs.push({ owner, body, first: leaf, last: leaf });
    leavesSeen++;
  }

  function readText(node: Text, context: Context): Excerpt[] {
    const text = node.data.slice(starts.get(node) as number | undefined, ends.get(node) as number | undefined);
    if (!text || !context.selectable) return [];
    if (/\S/.test(text)) noteLeaf(node, context);
    if (context.keepsSpace) return [text];
    const pieces = text.replace(/[ \t\r\n]+/g, ' ').split(/(^ | $)/);
    return pieces.filter(Boolean).map((piece) => (piece === ' ' ? SOFT_SPACE : piece));
  }

  function readChildren(node: Node, context: Context): Excerpt[] {
    const children = drawnChildren(node);
    const [start = 0, end = Infinity] = [starts.get(node), ends.get(node)];
    const from = typeof start === 'number' ? start : children.indexOf(start);
    const to = typeof end === 'number' ? end : children.indexOf(end) + 1;
    return children.slice(from, to).flatMap((child) => {
      if (child instanceof Text) return readText(child, context);
      return child instanceof Element ? readElement(child, context) : readChildren(child, context);
    });
  }

  function readAtom(atom: Element, source: string, context: Context): Excerpt[] {
    if (starts.has(atom) || ends.has(atom)) {
      const before = leavesSeen;
      const inner = readChildren(atom, { ...context, atom });
      // Words picked inside a diagram are just those words; part of a formula is of no use.
      const isInside = starts.has(atom) && ends.has(atom) && !atom.classList.contains('math');
      if (leavesSeen === before || isInside) return inner;
    }
    noteLeaf(atom, context);
    return source ? [source] : [];
  }

  function readElement(element: Element, outer: Context): Excerpt[] {
    if (element.matches('.chrome, .visually-hidden, textarea')) return [];
    const { localName } = element;
    // Reading styles is the costly part, and the many spans of coloured code have none that matter.
    if (outer.body && localName === 'span' && !element.hasAttribute('data-source')) return readChildren(element, outer);
    const style = getComputedStyle(element);
    if (style.display === 'none' && !outer.body) return [];
    const isBody = bodies.has(element);
    const body = isBody ? element : outer.body;
    const select = style.userSelect ?? style.webkitUserSelect;
    const selectable = !!body || (select === 'auto' ? outer.selectable : select !== 'none');
    const context = { ...outer, body, selectable, keepsSpace: /^(pre|break-spaces)/.test(style.whiteSpace) };
    const source = body && !outer.atom ? element.getAttribute('data-source') : null;
    const children = source === null ? readChildren(element, context) : readAtom(element, source, context);
    // Lines of terminal output are blocks that hold their own line ends, and a path's pieces are blocks only to be cut short.
    const isInline = /^(inline|contents|math)/.test(style.display) || element.matches('.path > *');
    const isBlock = !isInline && !(outer.keepsSpace && !body);
    const blockTag = source === null ? 'div' : 'pre';
    const tag = isBody ? 'section' : body && KEPT_TAG.test(localName) ? localName : isBlock ? blockTag : '';
    if (!children.length && (!KEPT_EMPTY.test(tag) || ends.has(element))) return [];
    return tag ? [{ tag, attributes: attributesOf(element), children }] : children;
  }

  const excerpt: Excerpt = { tag: '', children: readChildren(document, { selectable: true, keepsSpace: false }) };
  const parts = runs.map(({ body, first, last }): ExcerptPart => {
    const part = new Range();
    if (first instanceof Text) part.setStart(first, (starts.get(first) as number | undefined) ?? 0);
    else part.setStartBefore(first);
    if (last instanceof Text) part.setEnd(last, (ends.get(last) as number | undefined) ?? last.length);
    else part.setEndAfter(last);
    return { body, range: part };
  });
  return { excerpt, parts };
}
