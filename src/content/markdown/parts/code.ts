import { html, nothing, render } from 'lit';
import { element, type Part } from '../dom/parts.js';
import type { Code, Formula } from '../../../markdown/parser/nodes.js';
import { alertIcon, icon, wrapIcon } from '../../../theme/icons.js';
import type { FenceView } from '../../../thread/settings.js';
import { fenceViewFor } from '../fence-views.js';
import { CodeLines } from './code-lines.js';
import type { PartContext } from './context.js';

function isOnDark(text: Element): boolean {
  const { color } = getComputedStyle(text);
  const [red = 0, green = 0, blue = 0] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  return color.startsWith('rgb') ? red + green + blue > 384 : red > (/^l/.test(color) ? 50 : 0.5);
}

/** A file's name says its language too. */
const labelOf = ({ language, file, info }: Code): string => (info ? `${file ?? language} ${info}` : (file ?? language));

/** A code block with its label and buttons, or, once its fence has closed, what a view draws from it. */
export class CodePart implements Part<Code> {
  readonly dom = element('div', 'code');
  readonly #bar = this.dom.appendChild(element('div', 'bar chrome'));
  readonly #pre = this.dom.appendChild(Object.assign(element('pre', 'scroller'), { tabIndex: 0, role: 'group' }));
  readonly #lines: CodeLines;
  #code!: Code;
  #wrapped = false;
  /** What was last asked of a view, and what came of it. */
  #drawing: { readonly view: FenceView; readonly source: string; figure?: HTMLElement; error?: string } | undefined;

  constructor(private readonly context: PartContext) {
    this.#lines = new CodeLines(this.#pre.appendChild(element('code')), context);
  }

  update(code: Code): void {
    const { settings, writing } = this.context;
    const relabel = !this.#code || labelOf(code) !== labelOf(this.#code) || writing.refreshing;
    this.#code = code;
    const view = fenceViewFor(code.language, settings.fenceViews);
    const isOpen = code.pending || this.context.isFollowed;
    this.#lines.update(code.lines, settings.highlight === 'off' ? '' : code.language, isOpen);
    if (view && !code.pending) {
      if (view !== this.#drawing?.view || this.#source() !== this.#drawing.source) void this.#draw(view);
    } else if (this.#drawing) {
      this.#drawing = undefined;
      this.#show();
    }
    if (relabel) this.#label();
  }

  readonly #source = (): string => this.#code.lines.join('\n');

  async #draw(view: FenceView): Promise<void> {
    const source = this.#source();
    // Hosts often hand over a new function on each render, so the old picture stays until the new one is ready.
    const figure = this.#drawing?.source === source ? this.#drawing.figure : undefined;
    const drawing = (this.#drawing = { view, source, figure, error: undefined as string | undefined });
    if (!figure) this.#show();
    try {
      const content = await view(source, { dark: isOnDark(this.context.body) });
      drawing.figure ??= Object.assign(element('div', 'figure scroller'), { tabIndex: 0, role: 'group' });
      drawing.figure.dataset.source = source;
      drawing.figure.ariaLabel = this.#code.language;
      if (drawing === this.#drawing) render(content, drawing.figure);
    } catch (error) {
      drawing.figure = undefined;
      drawing.error = (error instanceof Error ? error.message : String(error)).split('\n', 1)[0];
    }
    if (drawing === this.#drawing) this.context.later(() => this.#show());
  }

  #show(): void {
    const [shown, wanted] = [this.dom.lastElementChild!, this.#drawing?.figure ?? this.#pre];
    if (shown !== wanted) {
      this.context.writing.ranges.protect(shown);
      shown.replaceWith(wanted);
    }
    this.#label();
  }

  readonly #toggleWrap = (): void => {
    this.#wrapped = this.#pre.classList.toggle('wrapped');
    this.#label();
  };

  #label(): void {
    const { strings } = this.context;
    const label = labelOf(this.#code);
    const { figure, error } = this.#drawing ?? {};
    this.#pre.ariaLabel = `${strings.code} ${label}`.trim();
    render(
      html`<bdi class="language" title=${label || nothing}>${label || strings.code}</bdi
        ><button
          type="button"
          class="button icon-only"
          ?hidden=${!!figure}
          aria-label=${strings.wrapLines}
          title=${strings.wrapLines}
          aria-pressed=${this.#wrapped}
          @click=${this.#toggleWrap}
        >
          ${icon(wrapIcon)}</button
        ><tf-copy-button label=${strings.copyCode} .source=${this.#source}></tf-copy-button>${
          error === undefined
            ? nothing
            : html`<div class="problem">
                ${icon(alertIcon)}<bdi>${strings.because(strings.cannotDraw, error)}</bdi>
              </div>`
        }`,
      this.#bar,
    );
  }
}

/** A `math` fence is the host's to draw, like any other, if it has a view for that language. */
export function hostDrawnFormula(context: PartContext, { language }: Formula): Part<Formula> | undefined {
  if (!language || !fenceViewFor(language, context.settings.fenceViews)) return undefined;
  const code = new CodePart(context);
  return {
    dom: code.dom,
    update: ({ tex, pending }) => code.update({ type: 'pre', language, lines: tex.split('\n'), pending }),
  };
}
