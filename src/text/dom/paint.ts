/** Later ones are drawn over earlier ones. Their looks are in the theme's highlight styles. */
const NAMES = ['tf-mark', 'tf-match', 'tf-current-match', 'tf-flash'] as const;

/** One tool's share of a highlight. Highlights belong to the whole page, so each tool removes only its own ranges. */
export class Paint<Key> {
  readonly #ranges = new Map<Key, readonly AbstractRange[]>();

  constructor(private readonly name: (typeof NAMES)[number]) {}

  set(key: Key, ranges: readonly AbstractRange[]): void {
    const before = this.#ranges.get(key);
    if (!before && !ranges.length) return;
    let highlight = CSS.highlights.get(this.name);
    if (!highlight) {
      highlight = Object.assign(new Highlight(), { priority: NAMES.indexOf(this.name) });
      CSS.highlights.set(this.name, highlight);
    }
    for (const range of before ?? []) highlight.delete(range);
    for (const range of ranges) highlight.add(range);
    if (ranges.length) this.#ranges.set(key, ranges);
    else this.#ranges.delete(key);
  }

  clear(): void {
    for (const key of this.#ranges.keys()) this.set(key, []);
  }
}
