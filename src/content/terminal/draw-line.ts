import { unsafeCSS } from 'lit';
import { sameJson } from '../../model/json.js';
import { wash } from '../../theme/tokens.js';
import type { Run } from './line.js';
import { NAMED } from './terminal.styles.js';
import { PLAIN, readableShades, type Colour, type TextStyle } from './text-style.js';

function cssColour(colour: Colour) {
  if (typeof colour === 'number') return NAMED[colour]!;
  const shades = Object.values(readableShades(colour));
  return unsafeCSS(
    `light-dark(${shades.map((shade) => `color(srgb-linear ${shade.map((value) => value.toFixed(4)).join(' ')})`).join()})`,
  );
}

const styleOfNode = new WeakMap<Node, TextStyle>();

/** Cloning a span is much faster than parsing its colours again. */
const blankSpans = new WeakMap<TextStyle, Element>();

function createSpan(style: TextStyle): Element {
  const span = document.createElement('span');
  if (style.control) return Object.assign(span, { className: 'control' });
  span.className = (['bold', 'dim', 'italic', 'underline', 'strike'] as const).filter((name) => style[name]).join(' ');
  // A program picks its pairs for its own background, so any fill becomes a wash under the theme's text colour.
  const fill = style.inverse ? (style.foreground ?? 7) : style.background;
  if (fill !== undefined) {
    span.classList.add('filled');
    span.style.background = wash(cssColour(fill), 22).cssText;
  } else if (typeof style.foreground === 'number') span.classList.add(`colour-${style.foreground}`);
  else if (style.foreground) span.style.color = cssColour(style.foreground).cssText;
  return span;
}

function createRun(text: string, style: TextStyle): ChildNode {
  if (style === PLAIN) return new Text(text);
  let blank = blankSpans.get(style);
  if (!blank) blankSpans.set(style, (blank = createSpan(style)));
  const span = blank.cloneNode() as Element;
  span.append(text);
  styleOfNode.set(span, style);
  return span;
}

/** Changes only the end that differs, so a selection in the rest stays. */
function patchText(node: Text, text: string): void {
  const { data } = node;
  if (text.startsWith(data)) return text === data ? undefined : node.appendData(text.slice(data.length));
  let same = 0;
  while (data[same] === text[same]) same++;
  node.replaceData(same, data.length - same, text.slice(same));
}

/** A line's element holds a node for each run, then one for its line feed. */
export function drawLine(element: Element, runs: readonly Run[], ended: boolean): void {
  if (!element.firstChild)
    return element.append(...runs.map(({ text, style }) => createRun(text, style)), ended ? '\n' : '');
  const ending = element.lastChild as Text;
  let node = element.firstChild!;
  for (const { text, style } of runs) {
    if (node !== ending && sameJson(styleOfNode.get(node) ?? PLAIN, style)) {
      patchText((node.firstChild ?? node) as Text, text);
      node = node.nextSibling!;
    } else node.before(createRun(text, style));
  }
  while (node !== ending) {
    node = node.nextSibling!;
    node.previousSibling!.remove();
  }
  patchText(ending, ended ? '\n' : '');
}
