/** Selected content, with no DOM. A string is text exactly as it is to be copied. */
export type Excerpt = string | ExcerptNode;

export interface ExcerptNode {
  /** An HTML tag, or empty for a plain group. */
  readonly tag: string;
  readonly attributes?: Readonly<Record<string, string>>;
  readonly children: readonly Excerpt[];
}

/** A space that counts only between two pieces of one line. */
export const SOFT_SPACE: ExcerptNode = { tag: '', children: [' '] };

const PARAGRAPH = /^(p|h[1-6]|pre|blockquote|table|hr|ul|ol|section)$/;
const LINE = /^(div|li|tr)$/;
const CELL = /^t[hd]$/;

/** Blocks are a blank line apart, rows and items a line apart, and cells a tab apart. */
export function excerptText(excerpt: Excerpt): string {
  let text = '';
  let endingBreaks = 0;
  let breaks = 0;
  let gap = '';
  const write = (piece: string) => {
    const lead = text && breaks > endingBreaks ? '\n'.repeat(breaks - endingBreaks) : '';
    const midLine = text && !lead && !endingBreaks;
    const added = lead + (gap === ' ' && !midLine ? '' : gap) + piece;
    let kept = added.length;
    while (added[kept - 1] === '\n') kept--;
    endingBreaks = added.length - kept + (kept ? 0 : endingBreaks);
    text += added;
    [breaks, gap] = [0, ''];
  };
  const visit = (node: Excerpt, within: string) => {
    if (typeof node === 'string') return node && write(node);
    const { tag, children } = node;
    if (node === SOFT_SPACE || (tag === 'br' && within === 'tr')) return (gap ||= ' ');
    if (tag === 'br') return ((gap = ''), write('\n'));
    const isNestedList = within === 'li' && /^[ou]l$/.test(tag);
    const spacing = within === 'tr' ? 0 : isNestedList || LINE.test(tag) ? 1 : PARAGRAPH.test(tag) ? 2 : 0;
    const separate = () => spacing && ([breaks, gap] = [Math.max(breaks, spacing), '']);
    separate();
    children.forEach((child, index) => {
      if (tag === 'tr' && index) gap = `${gap.replace(' ', '')}\t`;
      visit(child, tag === 'tr' || tag === 'li' ? tag : within);
    });
    // Empty cells at the end of a row still count, unless the selection ends there.
    if (tag === 'tr' && gap.includes('\t') && children.every(isCell)) write('');
    separate();
  };
  visit(excerpt, '');
  return text.slice(0, text.length - endingBreaks);
}

const isCell = (node: Excerpt) => typeof node !== 'string' && CELL.test(node.tag);
const escape = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function toHtml(node: Excerpt, inPre: boolean): string {
  if (node === SOFT_SPACE) return ' ';
  if (typeof node === 'string') {
    return inPre
      ? escape(node)
      : escape(node)
          .replace(/^ | (?= )/gm, '&nbsp;')
          .replaceAll('\n', '<br>');
  }
  const { tag, attributes = {}, children } = node;
  const inner = children.map((child) => toHtml(child, inPre || tag === 'pre')).join('');
  if (!tag) return inner;
  const start = `<${tag}${Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('')}>`;
  return tag === 'br' || tag === 'hr' ? start : `${start}${inner}</${tag}>`;
}

const countCells = (node: Excerpt): number =>
  typeof node === 'string' ? 0 : isCell(node) ? 1 : node.children.reduce((sum, child) => sum + countCells(child), 0);

/** A few words from a list or a cell are pasted as words, not as a list of one item or a table of one cell. */
function withoutWrappers(node: Excerpt): Excerpt {
  if (typeof node === 'string' || /^(pre|code|a|strong|em|del|s)$/.test(node.tag)) return node;
  if (node.tag === 'table' && countCells(node) > 1) return node;
  const content = node.children.filter((child) => child !== SOFT_SPACE);
  if (content.length === 1) return withoutWrappers(content[0]!);
  return /^[ou]l$/.test(node.tag) ? node : { tag: '', children: node.children };
}

/** The rich-text flavour: structure and links, with no styles, classes or images. */
export const excerptHtml = (excerpt: Excerpt): string => toHtml(withoutWrappers(excerpt), false);
