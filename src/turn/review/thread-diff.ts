import { html, nothing } from 'lit';
import { styles as diffStyles, View as DiffView } from '../../content/diff/diff-view.js';
import type { TfDiff } from '../../content/diff/diff.js';
import type { FileLines } from '../../content/diff/file-lines.js';
import type { FileChange } from '../../model/index.js';
import type { LinePosition } from '../../text/lines.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { fieldStyles } from '../../theme/form.styles.js';
import type { Localize } from '../../ui/localize.js';
import { renderStatus, StatusNote, statusStyles } from '../../ui/status.js';
import { keptAt } from '../chat/kept.js';
import type { Reviewed } from './file-actions.js';
import { FilePane } from './file-pane.js';
import { paneStyles } from './pane.styles.js';
import { takeFiles, type ReviewedFile } from './reviewed-file.js';

export const styles = [buttonStyles, ...diffStyles, fieldStyles, statusStyles, paneStyles];

/** A diff in a turn. Its files take comments, open their unchanged lines and have the host's actions, as in the review. */
export class View extends DiffView {
  readonly #note: StatusNote;
  readonly #panes = new WeakMap<FileLines, FilePane>();
  readonly #reviewed: Reviewed;
  #files: readonly ReviewedFile[] = [];
  #quotes: unknown;
  #stopWatching: (() => void) | undefined;
  #hadFocusIn: FilePane | undefined;

  constructor(host: TfDiff, localize: Localize) {
    super(host, localize);
    this.#note = new StatusNote(host, { done: 2500 });
    this.#reviewed = {
      get turnId() {
        return host.turnId;
      },
      get itemId() {
        return host.itemId;
      },
      get turn() {
        return host.thread.turns.findLast(({ id }) => `${id}` === host.turnId);
      },
    };
  }

  override hostUpdated(): void {
    const { host } = this;
    const drawnBefore = [...this.boxes.values()].filter(({ box }) => box.window.lines.to);
    super.hostUpdated();
    if (!host.isConnected) return;
    // Picks, comments and buttons lie among the lines.
    for (const lines of drawnBefore) if (!lines.box.isResting) lines.catchUp(true);
    // The control that had the focus may have gone with the gap that it opened.
    if (!host.shadowRoot!.activeElement) this.#hadFocusIn?.focus();
    this.#stopWatching?.();
    this.#stopWatching = host.thread.watch(() => {
      if (host.thread.composer?.quotes !== this.#quotes) host.requestUpdate();
    });
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#stopWatching?.();
  }

  override reveal(file: number, from: LinePosition, to: LinePosition): Promise<Range | undefined> {
    const shown = ({ line, column }: LinePosition) => ({ line: this.#files[file]?.shownLine(line) ?? line, column });
    return super.reveal(file, shown(from), shown(to));
  }

  override render() {
    const { thread, turnId, itemId, files, shadowRoot } = this.host;
    const kept = keptAt<{ files: Map<string, ReviewedFile> }>(thread, ['diff', turnId, itemId]);
    // A group that stands alone has no turn to comment on.
    this.#files = this.#reviewed.turn ? takeFiles((kept.files ??= new Map()), files) : [];
    this.#quotes = thread.composer?.quotes;
    const focused = [...this.boxes.values()].find(({ box }) => box.scroller.contains(shadowRoot!.activeElement));
    this.#hadFocusIn = focused && this.#panes.get(focused);
    const { status } = this.#note;
    return html`${super.render()}${status ? html`<p class="said chrome">${renderStatus(status)}</p>` : nothing}`;
  }

  protected override drawFile(change: FileChange, index: number, known: FileLines | undefined) {
    const file = this.#files[index];
    let pane = known && this.#panes.get(known);
    if (!file) return super.drawFile(change, index, pane ? undefined : known);
    if (pane?.file !== file) pane = new FilePane(this.host, this.#reviewed, file, false, this.#note.say);
    this.#panes.set(pane.lines, pane);
    return { lines: file.diff ? pane.lines : undefined, card: pane.render() };
  }
}
