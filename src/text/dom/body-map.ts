import { textOfPiece, walkBody } from '../../markdown/projection/index.js';
import { CollapsedText } from '../collapsed-text.js';
import { countLeading } from '../sorted.js';
import { tidySpan, type Span } from '../span.js';

/** A text node, or an element that stands for its source. Its offsets count text before white space is collapsed. */
interface Leaf extends Span {
  readonly node: Text | Element;
  readonly block: number;
}

/** Goes between a drawn body and offsets in its projection. It holds until the body's DOM changes. */
export class BodyMap {
  readonly #leaves: Leaf[] = [];
  readonly #collapsed: CollapsedText;

  constructor(body: Node) {
    let raw = '';
    let block = 0;
    for (const piece of walkBody(body)) {
      const start = raw.length;
      raw += textOfPiece(piece);
      if (piece.kind === 'boundary') block += piece.of === 'block' ? 1 : 0;
      else if (raw.length > start) {
        this.#leaves.push({ node: piece.kind === 'text' ? piece.node : piece.element, start, end: raw.length, block });
      }
    }
    this.#collapsed = new CollapsedText(raw);
  }

  /** The projection of what is drawn. */
  get text(): string {
    return this.#collapsed.text;
  }

  /** One range over a span. Undefined if the body does not hold it. */
  rangeOf(span: Span): Range | undefined {
    const leaves = this.#leavesOf(span);
    return leaves.length ? liveRange(rangeOver(leaves[0]!, leaves.at(-1)!, this.#rawSpan(span))) : undefined;
  }

  /** A range for each block of a span, which leaves out the labels and buttons between blocks. */
  rangesOf(span: Span): StaticRange[] {
    const leaves = this.#leavesOf(span);
    const firsts = leaves.filter((leaf, index) => leaf.block !== leaves[index - 1]?.block);
    const lasts = leaves.filter((leaf, index) => leaf.block !== leaves[index + 1]?.block);
    return firsts.map((first, index) => rangeOver(first, lasts[index]!, this.#rawSpan(span)));
  }

  /** What a range in the body's tree covers, without white space at its ends. A touched formula counts whole. */
  spanOf(range: Range): Span | undefined {
    const isBefore = ({ node }: Leaf) => !range.intersectsNode(node) && range.comparePoint(node, 0) < 0;
    const first = this.#leaves[countLeading(this.#leaves, isBefore)];
    const last =
      this.#leaves[countLeading(this.#leaves, (leaf) => isBefore(leaf) || range.intersectsNode(leaf.node)) - 1];
    if (!first || !last) return undefined;
    const isAt = (container: Node, { node }: Leaf) => container === node && node instanceof Text;
    const start = first.start + (isAt(range.startContainer, first) ? range.startOffset : 0);
    const end = isAt(range.endContainer, last) ? last.start + range.endOffset : last.end;
    return tidySpan(this.text, { start: this.#collapsed.fromRaw(start), end: this.#collapsed.fromRaw(end) });
  }

  #rawSpan({ start, end }: Span): Span {
    return { start: this.#collapsed.toRaw(start), end: this.#collapsed.toRaw(end - 1) + 1 };
  }

  #leavesOf(span: Span): Leaf[] {
    if (!(span.start >= 0 && span.start < span.end && span.end <= this.text.length)) return [];
    const { start, end } = this.#rawSpan(span);
    return this.#leaves.slice(
      countLeading(this.#leaves, (leaf) => leaf.end <= start),
      countLeading(this.#leaves, (leaf) => leaf.start < end),
    );
  }
}

/** Static, since every live range on the page makes every DOM change dearer. */
function rangeOver(first: Leaf, last: Leaf, raw: Span): StaticRange {
  const pointAt = ({ node, start, end }: Leaf, offset: number, side: 0 | 1): [Node, number] =>
    node instanceof Text
      ? [node, Math.max(start, Math.min(end, offset)) - start]
      : [node.parentNode!, [...node.parentNode!.childNodes].indexOf(node) + side];
  const [startContainer, startOffset] = pointAt(first, raw.start, 0);
  const [endContainer, endOffset] = pointAt(last, raw.end, 1);
  return new StaticRange({ startContainer, startOffset, endContainer, endOffset });
}

/** A range that follows changes to the DOM, and can be measured. */
export function liveRange({ startContainer, startOffset, endContainer, endOffset }: AbstractRange): Range {
  const range = new Range();
  range.setStart(startContainer, startOffset);
  range.setEnd(endContainer, endOffset);
  return range;
}
