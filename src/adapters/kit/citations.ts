import type { Citation } from '../../model/index.js';
import { compact } from '../../model/json.js';
import { nonEmpty } from './content.js';

/** What a provider counts when it says where in a text a citation is. */
export type TextUnit = 'utf-8' | 'code-point' | 'utf-16';

const WIDTHS: Record<TextUnit, (codePoint: number) => number> = {
  'utf-8': (point) => (point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4),
  'code-point': () => 1,
  'utf-16': (point) => (point < 0x10000 ? 1 : 2),
};

/** The UTF-16 offset of each position, in one pass. One inside a character goes to its end; one past the text has none. */
function offsetsOf(text: string, positions: readonly number[], unit: TextUnit): Map<number | undefined, number> {
  const offsets = new Map<number | undefined, number>();
  let [offset, counted] = [0, 0];
  for (const position of positions.filter((each) => each >= 0).sort((a, b) => a - b)) {
    while (counted < position && offset < text.length) {
      const point = text.codePointAt(offset)!;
      counted += WIDTHS[unit](point);
      offset += WIDTHS['utf-16'](point);
    }
    if (counted >= position) offsets.set(position, offset);
  }
  return offsets;
}

/**
 * Converts positions that count `unit`s in `text` to the model's. `base` is where `text` starts in its message.
 * A citation whose end is not in the text keeps its source and loses its position.
 */
export function placeCitations(citations: readonly Citation[], text: string, unit: TextUnit, base = 0): Citation[] {
  const positions = citations.flatMap(({ start, end }) => [start ?? -1, end ?? -1]);
  const offsets = offsetsOf(text, positions, unit);
  return citations.map(({ start: from, end: to, ...source }) => {
    const [start, end] = [offsets.get(from), offsets.get(to)];
    if (end === undefined) return source;
    return { ...source, ...(start !== undefined && start <= end && { start: base + start }), end: base + end };
  });
}

/** Each source once for each place that cites it, in order. One that has a place is not listed again without. */
export function distinctCitations(citations: readonly Citation[]): readonly Citation[] | undefined {
  const sourceOf = ({ id, title, url }: Citation) => url ?? title ?? id;
  const placed = new Map<string | undefined, Citation>();
  for (const citation of citations) if (citation.end !== undefined) placed.set(sourceOf(citation), citation);
  const distinct = new Map<string, Citation>();
  for (const citation of citations) {
    const { id, title, url, start, end, quote } = citation;
    const source = sourceOf(citation);
    // A marker in the text may name it by its id.
    const listedElsewhere = end === undefined && placed.has(source) && (!id || id === placed.get(source)!.id);
    if (!source || listedElsewhere) continue;
    const key = JSON.stringify([source, id, start, end, quote]);
    if (!distinct.has(key)) distinct.set(key, compact({ id, title, url, start, end, quote }));
  }
  return nonEmpty([...distinct.values()]);
}
