/** The page's selection with its true ends, however deep in open shadow roots they lie. Undefined if it is empty. */
export function selectedRange(): StaticRange | undefined {
  const selection = getSelection();
  if (!selection?.rangeCount) return undefined;
  // An end in a root that was not named is reported beside that root's host, which gives the next root to name.
  for (const shadowRoots: ShadowRoot[] = []; ;) {
    const [range] = selection.getComposedRanges({ shadowRoots });
    if (!range || range.collapsed) return undefined;
    const deeper = [
      range.startContainer.childNodes[range.startOffset],
      range.endContainer.childNodes[range.endOffset - 1],
    ]
      .map((node) => (node as Element | undefined)?.shadowRoot)
      .filter((root): root is ShadowRoot => !!root && !shadowRoots.includes(root));
    if (!deeper.length) return range;
    shadowRoots.push(...deeper);
  }
}

/** `addRange` does nothing in WebKit for a range in a shadow root. */
export function selectRange({ startContainer, startOffset, endContainer, endOffset }: AbstractRange): void {
  getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
}

/** Runs a move of focus, at which WebKit drops the selection. */
export function keepingSelection(move: () => void): void {
  const range = selectedRange();
  move();
  if (range && !selectedRange()) selectRange(range);
}
