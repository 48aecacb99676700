import { LARGE_GROUP } from './groups.js';

const FINISHED = `div.${LARGE_GROUP.className}:not(:last-child)`;
/** Each one costs the browser a little in every frame, so those inside another are left alone. */
const OUTERMOST = `${FINISHED}:not(${FINISHED} *)`;

/**
 * In each frame Chromium visits every layer of a page that grows. So while a very long text streams, the browser may
 * skip its large finished groups that are far from view. Their heights are measured, never estimated.
 */
export class FarGroups {
  #size = 0;
  #groups: HTMLElement[] = [];

  constructor(private readonly body: Element) {}

  /** Call it after each drawing: with the number of blocks while more may come, and then with none. */
  update(blocks: number): void {
    const size = Math.floor(blocks / LARGE_GROUP.size);
    if (size === this.#size) return;
    this.#size = size;
    const groups = size ? [...this.body.querySelectorAll<HTMLElement>(OUTERMOST)] : [];
    const heights = new Map(groups.map((group) => [group, group.getBoundingClientRect().height]));
    for (const group of [...this.#groups, ...groups]) {
      const height = heights.get(group);
      group.style.containIntrinsicBlockSize = height ? `auto ${height}px` : '';
      group.style.contentVisibility = height ? 'auto' : '';
    }
    this.#groups = groups;
  }
}
