import type { DrawnNode, Wrapper } from './parts.js';

const GROUP_SIZE = 8;

export const wrapper = (tag: string, className: string, children: readonly DrawnNode[]): Wrapper => ({
  type: 'wrapper',
  tag,
  className,
  children,
});

export function chunks<Item>(items: readonly Item[], size: number, from = 0): Item[][] {
  const result: Item[][] = [];
  for (let at = from; at < items.length; at += size) result.push(items.slice(at, at + size));
  return result;
}

/**
 * Layout and paint visit every sibling of what changed, so a long run is nested in groups that they can skip whole:
 * the first few nodes stay as they are, the next are in groups, the next in groups of groups. A node's place depends
 * only on its index, so none ever moves.
 */
export function grouped(nodes: readonly DrawnNode[], tag = 'div', ungrouped = GROUP_SIZE): readonly DrawnNode[] {
  if (nodes.length <= ungrouped) return nodes;
  const groups = chunks(nodes, GROUP_SIZE, ungrouped).map((children) => wrapper(tag, 'group', children));
  return nodes.slice(0, ungrouped).concat(grouped(groups, tag));
}
