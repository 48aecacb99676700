import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { conform, INVALID } from '../../model/conform.js';
import type { FileChange } from '../../model/index.js';
import { keepIfSame } from '../../model/json.js';
import { changes as changesShape } from '../../model/shapes.js';
import { cutAt, type LinePosition } from '../../text/lines.js';
import { LazyView, type ViewModule } from '../../ui/lazy-view.js';
import { reportOnce } from '../../ui/report.js';
import { spellControls } from '../../ui/visible-controls.js';
import { TurnfoldElement } from '../../thread/element.js';
import { engine } from '../colours/line-colours.js';
import type { View } from './diff-view.js';
import { Chunk } from '../../ui/chunk.js';

/** How long the first diff waits for its colours once its view is there, so that its lines are drawn only once. */
const COLOURS_MS = 50;

let colours: Promise<unknown> | undefined;

export const chunkOfView = <Module>(importView: () => Promise<Module>): Chunk<Module> =>
  new Chunk(async () => {
    const module = await importView();
    await Promise.race([colours, new Promise((resolve) => setTimeout(resolve, COLOURS_MS))]);
    return module;
  });

export const viewChunk = chunkOfView(() => import('./view-chunk.js'));

/** How much of a diff stands in for its view until the reader scrolls, since plain text is laid out all at once. */
const FIRST_CHARACTERS = 32_768;

const asText = ({ path, movedTo, diff = '' }: FileChange) => `${path}${movedTo ? ` → ${movedTo}` : ''}\n${diff}`;

/**
 * File changes as diffs, one card for each file.
 *
 * @tag tf-diff
 * @fires tf-open-file - The reader asks for a file.
 * @fires tf-error - `changes` is faulty, or the view did not load.
 * @csspart diff - One file's card.
 */
export class TfDiff extends TurnfoldElement {
  /** The files, each with its unified hunks. */
  @property({ attribute: false }) changes: readonly FileChange[] = [];
  /** `split` sets the old code beside the new, where there is room for both. */
  @property() view?: 'unified' | 'split';
  /** @internal The reader is asked to approve it, so it shows as plain text until its view has loaded. */
  @property({ type: Boolean }) urgent = false;
  /** @internal In a turn, it is drawn by a view that also reviews it. Set it before the first update. */
  viewChunk: Chunk<ViewModule<TfDiff, View>> = viewChunk;
  /** @internal */
  turnId = '';
  /** @internal */
  itemId?: string;
  /** @internal */
  override readonly reads = ['fileActions', 'hunkActions'] as const;
  /** @internal The checked changes. */
  files: readonly FileChange[] = [];

  #isPlainTextWhole = false;
  readonly #report = reportOnce(this);
  #lazyView: LazyView<TfDiff, View> | undefined;

  get #lazy(): LazyView<TfDiff, View> {
    return (this.#lazyView ??= new LazyView<TfDiff, View>(this, this.viewChunk));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('changes')) return;
    const files = conform(this.changes ?? [], changesShape, 'changes', (message) => this.#report({ message }));
    this.files = keepIfSame(this.files, files === INVALID ? [] : (files as readonly FileChange[]));
    const [first] = this.files;
    // The grammar is then on its way while the view loads.
    if (!(this.hasUpdated && this.viewChunk.module) && first?.diff && this.settings.highlight !== 'off')
      colours = engine.load().then((module) => module?.grammarFor(first.movedTo ?? first.path)?.load());
  }

  /**
   * @internal Scrolls to some code of a file, and gives its range. Lines are those of the file's `diff`, and columns
   * do not count the sign.
   */
  async reveal(file: number, from: LinePosition, to = from): Promise<Range | undefined> {
    await this.updateComplete;
    return this.#lazy.view?.reveal(file, from, to);
  }

  protected override render() {
    return this.#lazy.render(() => this.#plainText(), this.urgent);
  }

  #plainText(): string {
    const text = this.files.map(asText).join('\n');
    this.#isPlainTextWhole ||= this.viewChunk.status === 'failed';
    if (this.#isPlainTextWhole || text.length <= FIRST_CHARACTERS) return spellControls(text);
    this.renderRoot.addEventListener('scroll', this.#showWhole, { capture: true, once: true });
    return `${spellControls(text.slice(0, cutAt(text, FIRST_CHARACTERS)))}…`;
  }

  readonly #showWhole = (): void => {
    this.#isPlainTextWhole = true;
    this.requestUpdate();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'tf-diff': TfDiff;
  }
}
