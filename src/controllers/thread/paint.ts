import { highlightStyles } from '../../theme/highlight.styles.js';

/** Later ones are drawn over earlier ones. */
const NAMES = ['tf-mark', 'tf-match', 'tf-current-match', 'tf-flash'] as const;

/** Highlight rules slow the styling of every element, so a message gets them with its first highlight. */
function adoptStyles({ startContainer }: AbstractRange): void {
  const root = startContainer.getRootNode();
  const sheet = highlightStyles.styleSheet!;
  if (root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

/** One tool's share of a highlight. Highlights belong to the whole page, so each tool removes only its own ranges. */
export class Paint<Key> {
  readonly #ranges = new Map<Key, readonly AbstractRange[]>();

  constructor(private readonly name: (typeof NAMES)[number]) {}

  /** The ranges are all in one message. */
  set(key: Key, ranges: readonly AbstractRange[]): void {
    const before = this.#ranges.get(key);
    if (!before && !ranges.length) return;
    let highlight = CSS.highlights.get(this.name);
    if (!highlight) {
      highlight = Object.assign(new Highlight(), { priority: NAMES.indexOf(this.name) });
      CSS.highlights.set(this.name, highlight);
    }
    for (const range of before ?? []) highlight.delete(range);
    if (ranges[0]) adoptStyles(ranges[0]);
    for (const range of ranges) highlight.add(range);
    if (ranges.length) this.#ranges.set(key, ranges);
    else this.#ranges.delete(key);
  }

  clear(): void {
    for (const key of this.#ranges.keys()) this.set(key, []);
  }
}
