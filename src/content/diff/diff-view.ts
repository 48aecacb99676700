import { html, nothing, type ReactiveController } from 'lit';
import { mendCopying } from '../../ui/mended-copy.js';
import { stopOnlyAtOverflow } from '../../ui/input/scroll-stops.js';
import type { Localize } from '../../ui/localize.js';
import type { FileChange } from '../../model/index.js';
import { copyButtonStyles } from '../copy-button/copy-button.styles.js';
import { linkStyles } from '../../ui/row/links.js';
import { pathStyles } from '../../ui/row/row.styles.js';
import { adoptOnce } from '../../theme/adopt.js';
import type { LinePosition } from '../../text/lines.js';
import { isPrinting } from '../colours/budget.js';
import { colourStyles } from '../colours/colours.styles.js';
import { lineBoxStyles } from '../lines/line-box.styles.js';
import { countStyles } from './counts.js';
import type { TfDiff } from './diff.js';
import { diffStyles } from './diff.styles.js';
import { renderCopyDiff, renderFileHeader } from './file-header.js';
import { FileLines } from './file-lines.js';
import { codeOfChanges } from './hunks.js';
import { SplitLines, SplitRoom, splitStyles } from './split-lines.js';

const FILES_PER_STEP = 50;
/** The first files are drawn at once, up to about this many lines. The others wait until they come into view. */
const LINES_AT_ONCE = 100;

const keyOf = ({ path }: FileChange, index: number) => `${index} ${path}`;

export const styles = [
  ...copyButtonStyles,
  pathStyles,
  countStyles,
  linkStyles,
  lineBoxStyles,
  colourStyles,
  diffStyles,
];

export class View implements ReactiveController {
  #filesShown = FILES_PER_STEP;
  /** For each file that is shown and has a diff, by its index and path. */
  protected boxes = new Map<string, FileLines>();
  #room: SplitRoom | undefined;

  constructor(
    protected readonly host: TfDiff,
    private readonly localize: Localize,
  ) {
    host.addController(this);
    stopOnlyAtOverflow(host, '.file:not(.pickable) .lines');
    mendCopying();
  }

  hostConnected(): void {
    if (this.host.hasUpdated) this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#room?.watch(undefined);
    for (const { box } of this.boxes.values()) box.disconnect();
  }

  hostUpdated(): void {
    this.#room?.watch(this.host.isConnected ? this.host : undefined);
    let room = isPrinting() ? Infinity : LINES_AT_ONCE;
    for (const file of this.host.isConnected ? this.boxes.values() : []) {
      const { box } = file;
      box.connect();
      // A short diff that is drawn stays true off screen, where its height and its words still count.
      const isDrawnWhole = box.window.isWhole && box.window.lines.to > 0;
      if (isDrawnWhole || (!box.isResting && (box.isInView || room > 0))) file.catchUp();
      room -= box.window.lines.to - box.window.lines.from;
    }
  }

  async reveal(file: number, from: LinePosition, to: LinePosition): Promise<Range | undefined> {
    await this.#showFiles(Math.max(this.#filesShown, file + 1));
    const change = this.host.files[file];
    return change && this.boxes.get(keyOf(change, file))?.reveal(from, to);
  }

  render() {
    const changes = this.host.files;
    const shown = changes.slice(0, this.#filesShown);
    const before = this.boxes;
    this.boxes = new Map();
    const files = shown.map((change, index) => {
      const key = keyOf(change, index);
      const { lines, card } = this.drawFile(change, index, before.get(key));
      if (lines) this.boxes.set(key, lines);
      return card;
    });
    for (const [key, file] of before) if (this.boxes.get(key) !== file) file.box.disconnect();
    return html`<div class="files">
      ${files} ${changes.length > shown.length ? this.#renderMore(changes.slice(shown.length)) : nothing}
    </div>`;
  }

  get #strings() {
    return this.localize.strings.diff;
  }

  /** The split view is used only where it fits. */
  get #layout(): typeof FileLines {
    if (this.host.view !== 'split') return FileLines;
    adoptOnce(this.host.shadowRoot!, [splitStyles]);
    return (this.#room ??= new SplitRoom(this.host)).fits ? SplitLines : FileLines;
  }

  /** A file's card, and the box in it. `known` is the box that it had. */
  protected drawFile(change: FileChange, _index: number, known: FileLines | undefined) {
    const { localize } = this;
    const { path, movedTo, diff } = change;
    const Lines = change.type === 'update' ? this.#layout : FileLines;
    const lines = !diff ? undefined : known?.constructor === Lines ? known : new Lines(localize);
    lines?.take(path, diff!, this.host.settings.highlight === 'off' ? '' : (movedTo ?? path));
    const card: unknown = html`<div class="file" part="diff" tabindex="-1" data-path=${movedTo ?? path}>
      ${renderFileHeader(change, localize, lines?.hunks, renderCopyDiff(change, localize))}
      ${lines?.box.element ?? nothing}
    </div>`;
    return { lines, card };
  }

  #renderMore(left: readonly FileChange[]) {
    return html`<p class="more chrome" .modelText=${() => codeOfChanges(left)}>
      ${this.#strings.moreFiles(left.length)}
      <button type="button" class="link" @click=${this.#showMore}>${this.localize.strings.common.showMore}</button>
    </p>`;
  }

  #showFiles(count: number): Promise<unknown> {
    this.#filesShown = count;
    this.host.requestUpdate();
    return this.host.updateComplete;
  }

  /** The last "Show more" removes itself, so focus moves to what it showed. */
  readonly #showMore = async (): Promise<void> => {
    const firstNew = this.#filesShown;
    await this.#showFiles(firstNew + FILES_PER_STEP);
    this.host.renderRoot.querySelectorAll<HTMLElement>('.file')[firstNew]?.focus({ preventScroll: true });
  };
}
