import { composedParent } from '../../controllers/composed-tree.js';

function scrollerOf(element: Element): Element | null {
  for (let node: Node | null = element; node; node = (node as Element).assignedSlot ?? composedParent(node)) {
    const scrolls = node instanceof Element && node !== element && /auto|scroll/.test(getComputedStyle(node).overflowY);
    if (scrolls && (node as Element).scrollHeight > (node as Element).clientHeight) return node as Element;
  }
  return document.scrollingElement;
}

/** Scrolls an element's lower edge out from under the footer, if that takes no more than `atMost` pixels. */
export function uncover(element: Element, footer: Element, atMost: number, gap = 0): void {
  const [box, cover] = [element.getBoundingClientRect(), footer.getBoundingClientRect()];
  const covered = box.bottom + gap - cover.top;
  const inLine = box.left < cover.right && box.right > cover.left;
  if (inLine && covered > 0 && covered <= atMost + 1) {
    scrollerOf(element)?.scrollBy({ top: Math.ceil(covered), behavior: 'instant' });
  }
}
