import { noChange, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { changedCallbacks } from '../../thread/settings.js';
import { reportOnce } from '../../ui/report.js';
import { stopOnlyAtOverflow } from '../../ui/input/scroll-stops.js';
import { element, named } from './dom/parts.js';
import { MarkdownWriter } from './dom/writer.js';
import { MarkdownStream } from '../../markdown/parser/stream.js';
import { colourStyles } from '../colours/colours.styles.js';
import { copyButtonStyles } from '../copy-button/copy-button.styles.js';
import { fenceViewListeners } from './fence-views.js';
import { proseStyles } from './markdown.styles.js';
import { CodePart, hostDrawnFormula } from './parts/code.js';
import type { PartContext } from './parts/context.js';
import { footnoteMarkPart, footnotePart } from './parts/footnote.js';
import { formulaPart } from './parts/formula.js';
import { imagePart } from './parts/image.js';
import { detailsPart } from './parts/details.js';
import { inlineCodePart } from './parts/file-link.js';
import { inlineStyles } from './parts/inline.styles.js';
import { gapPart, sourceMarkPart } from './parts/source-mark.js';
import type { PlacedMarks } from './placed-marks.js';
import { Chunk } from '../../ui/chunk.js';
import type { Block } from '../../markdown/parser/nodes.js';
import type { Openness } from '../../markdown/parser/reading.js';
import type { Citation } from '../../model/index.js';
import { linkPart } from './parts/link.js';
import { redrawLinks, ViewedLink } from './parts/link-view.js';
import { partStyles } from './parts/parts.styles.js';
import { quotePart } from './parts/quote.js';
import { tablePart } from './parts/table.js';
import { TurnfoldElement } from '../../thread/element.js';

type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

export interface MarkdownContent {
  readonly text: string;
  /** While more text may come, half-written syntax is held back. */
  readonly open: Openness;
  /** The message's own. They are drawn where a marker or an offset places them. */
  readonly citations?: readonly Citation[];
  /** Offsets in the text at which pieces were missed. */
  readonly gaps?: readonly number[];
  /** The level of the heading that the text's own headings come under. */
  readonly headingAbove?: number;
}

/** An open block is parsed and laid out whole, so past this length it rests between drawings, longer as it grows. */
const LONG_BLOCK = 16_000;
const CHARACTERS_PER_MS_OF_REST = 400;

/** An update that adds more characters than this is no longer a stream that someone reads along with. */
const FOLLOWED_STEP = 2000;

const placing = new Chunk(() => import('./placed-marks.js'));

/**
 * Markdown, whole or as it streams. It takes its font size and colour from around it.
 *
 * @tag tf-markdown
 * @fires tf-open-file - The reader pressed a file's path.
 * @fires tf-error - `text` is not a string, or one of the host's views is faulty.
 * @csspart link - A link.
 * @csspart link-view - The box around a link that `linkView` draws.
 * @csspart citation - The numbered mark of a source that a message cites.
 * @csspart citation-card - The card of such a mark.
 * @csspart code-block - A fenced block, with its label and buttons.
 * @csspart table - A table, with its buttons.
 * @csspart blockquote - A quotation or an alert.
 */
export class TfMarkdown extends TurnfoldElement {
  static override styles = [
    TurnfoldElement.styles,
    copyButtonStyles,
    proseStyles,
    partStyles,
    inlineStyles,
    colourStyles,
  ];

  /** All of the source so far. */
  @property() text?: string;
  /** More text may come, so half-written syntax is held back. */
  @property({ type: Boolean }) streaming?: boolean;

  /** @internal */
  override readonly reads = ['linkView'] as const;
  /** @internal Called after each change to the body's DOM, late ones (colours, formulas) included. */
  onDrawn?: () => void;

  readonly #stream = new MarkdownStream();
  #content: MarkdownContent = { text: '', open: false };
  #context: (Writable<PartContext> & { readonly writing: MarkdownWriter }) | undefined;
  #drawnContent: MarkdownContent | undefined;
  #placed: PlacedMarks | undefined;
  #stale = false;
  #drawnLate = false;
  /** The text that was drawn, during a rest. */
  #restingAt: string | undefined;

  constructor() {
    super();
    stopOnlyAtOverflow(this, '.scroller, .math:not(.inline)');
  }

  /** @internal It is drawn at once, with no update of the element, since a stream sets it in every frame. */
  get content(): MarkdownContent {
    return this.#content;
  }

  /** @internal */
  set content(content: MarkdownContent) {
    const { text, open, citations, gaps } = this.#content;
    const isRemarked = content.citations !== citations || content.gaps !== gaps;
    if (content.text === text && content.open === open && !isRemarked) return;
    if (isRemarked || (this.#placed && !content.text.startsWith(text))) this.#placed = undefined;
    this.#content = content;
    if (!this.isUpdatePending) this.#draw(isRemarked);
    else this.#stale ||= isRemarked;
  }

  /** @internal The root of the drawn text. */
  get body(): HTMLElement | undefined {
    return this.#context?.body;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    fenceViewListeners.add(this.#refresh);
    // Colouring stops, and views may be added, while the element is out of the page.
    if (this.hasUpdated) this.#refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    fenceViewListeners.delete(this.#refresh);
  }

  readonly #refresh = (): void => {
    this.#stale = true;
    this.requestUpdate();
  };

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('text') && !changed.has('streaming')) return;
    this.content = { text: this.text ?? '', open: !!this.streaming };
  }

  /** The writer keeps the body: a template's text binding would drop the selection at each change. */
  protected override render() {
    return noChange;
  }

  protected override updated(changed: PropertyValues): void {
    const strings = this.localize.strings.markdown;
    const context = (this.#context ??= this.#createContext(strings));
    const callbacks = changedCallbacks(context.settings, this.settings);
    const refresh = this.#stale || strings !== context.strings || !callbacks;
    [context.strings, context.settings, this.#stale] = [strings, this.settings, false];
    if (refresh || this.#content !== this.#drawnContent || changed.size > Number(changed.has('linkView')))
      this.#draw(refresh);
    if (callbacks?.includes('linkView')) redrawLinks(context);
  }

  #draw(refresh = false): void {
    const { text, open, citations, headingAbove } = (this.#drawnContent = this.#content);
    if (open === true && !refresh && text.slice(0, this.#restingAt?.length ?? 0) === this.#restingAt) return;
    const context = this.#context!;
    const added = text.length - context.source.length;
    context.isFollowed = open === true && !!context.source && added > 0 && added <= FOLLOWED_STEP;
    [context.source, context.citations] = [text, citations];
    context.writing.write(this.#withPlacedMarks(this.#stream.update(text, open)), refresh, headingAbove);
    this.#rest(text, open === true ? this.#stream.openLength : 0);
    this.onDrawn?.();
  }

  #withPlacedMarks(blocks: readonly Block[]): readonly Block[] {
    const { text, citations, gaps } = this.#content;
    if (!gaps?.length && !citations?.some(({ end }) => end !== undefined)) return blocks;
    if (placing.module) return (this.#placed ??= new placing.module.PlacedMarks(citations, gaps)).addTo(blocks, text);
    placing.whenLoaded(this.#refresh);
    return blocks;
  }

  #rest(text: string, openLength: number): void {
    this.#restingAt = openLength > LONG_BLOCK ? text : undefined;
    if (!this.#restingAt) return;
    setTimeout(() => {
      if (this.#restingAt !== text) return;
      this.#restingAt = undefined;
      if (this.#content.text !== text) this.#draw();
    }, openLength / CHARACTERS_PER_MS_OF_REST);
  }

  #createContext(strings: PartContext['strings']) {
    const body = this.renderRoot.appendChild(element('div', 'body'));
    const writing: MarkdownWriter = new MarkdownWriter(
      body,
      {
        link: () => new ViewedLink(context, named('link', linkPart(context))),
        image: () => imagePart(context),
        math: (formula) => hostDrawnFormula(context, formula) ?? formulaPart(context, formula),
        pre: () => named('code-block', new CodePart(context)),
        table: () => named('table', tablePart(context)),
        blockquote: () => named('blockquote', quotePart(context)),
        footnote: () => footnotePart(context),
        'footnote-mark': () => footnoteMarkPart(context),
        code: () => inlineCodePart(context),
        details: (details) => detailsPart(context, details),
        'source-mark': () => sourceMarkPart(context),
        gap: () => gapPart(context),
      },
      (checked) => context.strings[checked ? 'done' : 'toDo'],
    );
    const context = {
      body,
      writing,
      strings,
      settings: this.settings,
      source: '',
      isFollowed: false,
      citations: this.#content.citations,
      later: this.#later,
      report: reportOnce(this),
    };
    return context;
  }

  readonly #later = (change: () => void): void => {
    change();
    this.#context!.writing.ranges.restore();
    // A library that has just loaded redraws many parts at once, and the listeners hear of it once.
    if (this.#drawnLate) return;
    this.#drawnLate = true;
    queueMicrotask(() => {
      this.#drawnLate = false;
      this.onDrawn?.();
    });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'tf-markdown': TfMarkdown;
  }
}
