/** The parent as drawn: a slot for what is slotted, and the host for a shadow root. */
export const drawnParent = (node: Node): Node | null =>
  node instanceof ShadowRoot ? node.host : ((node as Element).assignedSlot ?? node.parentNode);
