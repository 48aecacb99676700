// Most updates only lengthen the last line of a paragraph or of code. The blocks then stay as they are, unread.
import { parseInline, type InlineContext } from './inline.js';
import type { Block, Item } from './nodes.js';

/** A line's block is decided by its first letter, unless a definition, formula or table may be under way. */
const DECIDED = /^[^[$\\|\p{L}]*\p{L}[^|]*$/u;
/** A text that starts like a link definition, or like its title, may yet become one. */
const MAY_DEFINE = /^[["'(]/;
const ON_THE_LINE = /^[^\n\r|\0]+$/;
/** The parser keeps one space at the end of a growing text, and trims more. */
const ENDS_TRIMMED = /(?:[^\S ]|\s )$/;

export const isDecided = (line: string): boolean => DECIDED.test(line);

/** The tree with `added` at the end of its last block, whose last `line` is decided, if that is all that it changes. */
export function withLongerLine(
  blocks: readonly Block[],
  line: string,
  added: string,
  context: InlineContext,
): readonly Block[] | undefined {
  if (!ON_THE_LINE.test(added)) return undefined;
  const lengthen = <Node extends Block | Item>(nodes: readonly Node[]): Node[] | undefined => {
    const last: Block | Item = nodes.at(-1)!;
    let changes: object | undefined;
    if (last.type === 'pre')
      changes = last.lines.length ? { lines: last.lines.with(-1, last.lines.at(-1) + added) } : undefined;
    else if (last.type === 'p') {
      const source = last.source + added;
      if (MAY_DEFINE.test(source) || ENDS_TRIMMED.test(line.slice(-2)) || ENDS_TRIMMED.test(source.slice(-2)))
        return undefined;
      const { children, labels } = parseInline(source, context, true);
      changes = { children, source, labels };
    } else if ('children' in last && last.type !== 'table' && !('source' in last)) {
      const children = lengthen<Block | Item>(last.children);
      changes = children && { children };
    }
    return changes && nodes.with(-1, { ...(last as Node), ...changes });
  };
  return lengthen(blocks);
}
