import { css, html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { drawNow } from '../../ui/scrolling/draw-now.js';
import { RowWindow } from '../../ui/scrolling/row-window.js';
import { indexOfEntryWith } from '../../model/entry-search.js';
import type { Entry } from '../../model/entries.js';
import type { Item } from '../../model/index.js';
import { haveEntriesGrown, WorkLayout } from '../../model/layout.js';
import { isInProgress, isOpenRequest } from '../../model/predicates.js';
import { findItem } from '../../model/tree.js';
import { space } from '../../theme/tokens.js';
import { ROW_PARTS } from '../exported-parts.js';
import { hostRows } from './entry-options.js';
import { hostViewFor } from './host-view.js';
import { CROWD, OffScreenRest, restStyles } from './off-screen-rest.js';
import { LIMITS, limitsFor } from './row-limits.js';
import { TurnfoldElement } from '../../thread/element.js';
import { ItemSlots } from '../item-slots.js';
import type { TfActivityItem } from '../items/activity-item.js';
import { Toggles } from '../toggles.js';
import type { TfRequest } from '../request/request.js';

/**
 * The rows of a run of work. Of a long run, only those near the view are mounted.
 *
 * @internal
 */
export class TfActivityList extends TurnfoldElement {
  static override styles = [
    TurnfoldElement.styles,
    restStyles,
    css`
      .rows > * {
        overflow-anchor: none;
      }
      slot.filled {
        display: block;
        margin-block: ${space(1)};
      }
    `,
  ];

  @property({ attribute: false }) items: readonly Item[] = [];
  /** The rows to draw, when the parent has picked them. Otherwise they come from `items`. */
  @property({ attribute: false }) entries?: readonly Entry[];
  @property({ attribute: 'turn-id' }) turnId = '';
  /** The turn is still running. */
  @property({ type: Boolean }) live = false;
  /** The turn was interrupted or failed. */
  @property({ type: Boolean }) stopped = false;
  /** The items are a sub-agent's. */
  @property({ type: Boolean }) nested = false;

  override readonly reads = ['toolViews', 'itemViews'] as const;

  readonly #toggles = new Toggles(this);
  readonly #slots = new ItemSlots(this);
  readonly #limits = { ...LIMITS };
  readonly #rows = new RowWindow(this, this.#limits);
  /** Rows whose text is held. Mounted afresh, they would show all of it. */
  readonly #held = new Set<string>();
  readonly #layout = new WorkLayout();
  readonly #rest = new OffScreenRest(this, () => this.#mayRest);
  #entries: readonly Entry[] = [];

  /** Every row, mounted or not. */
  get shownEntries(): readonly Entry[] {
    return this.#entries;
  }

  /**
   * Mounts the row of an item at any depth, and gives it. With `unfold` it opens the rows on the way, and the item's
   * own if that hides its text. Without, it gives the closed row that hides the item.
   */
  showItem(itemId: string, unfold: boolean): Element | undefined {
    this.#rest.wake();
    const index = indexOfEntryWith(this.#entries, itemId);
    const entry = this.#entries[index];
    const element = this.#rows.show(index)?.firstElementChild;
    if (!entry || !element) return undefined;
    const item = entry.type === 'item' ? entry.item : undefined;
    const isTarget = item?.id === itemId;
    const hidesText = item?.kind === 'message' ? item.role === 'reasoning' : item?.kind === 'notice' && !!item.detail;
    if (unfold && (!isTarget || hidesText)) {
      const id = item?.id ?? entry.key;
      if (!this.#toggles.chosen('item', id)) this.#toggles.set('item', id, true);
      drawNow(element);
    }
    if (isTarget) return element;
    const row = element.matches('tf-host-view') ? (element.shadowRoot!.firstElementChild ?? element) : element;
    return row.shadowRoot?.querySelector<TfActivityList>('tf-activity-list')?.showItem(itemId, unfold) ?? element;
  }

  protected override handOn(changed: PropertyValues): boolean {
    if (!changed.has('entries') && !changed.has('items')) return false;
    const before = this.#entries;
    this.willUpdate();
    const entries = this.#entries;
    if (!haveEntriesGrown(before, entries)) return false;
    this.#rows.redraw((index) => entries[index] !== before[index], this.#handTo);
    return true;
  }

  readonly #handTo = (row: Element | null, index: number): boolean => {
    const entry = this.#entries[index]!;
    const isOwnRow = entry.type === 'item' && entry.item.kind !== 'agent' && row?.localName === 'tf-activity-item';
    if (isOwnRow) (row as TfActivityItem).item = entry.item;
    return isOwnRow;
  };

  protected override willUpdate(): void {
    const { settings, nested } = this;
    const options = { nested, ...hostRows(settings, this.#slots) };
    if (!this.entries) this.#layout.update(this.items, options, [settings, this.#slots.names]);
    this.#entries = this.entries ?? this.#layout.entries;
  }

  /** It would clip a popup of the host's own. A longer list leaves out its own rows. */
  get #mayRest(): boolean {
    if (!this.nested || !this.live || this.#entries.length > LIMITS.atOnce) return false;
    const { settings } = this;
    if (this.#slots.names.size || settings.linkView || settings.fenceViews) return false;
    return !findItem(this.items, (item) => !!hostViewFor(item, settings));
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    const request = focused?.matches('tf-request') ? (focused as TfRequest).item : undefined;
    super.update(changed);
    if (!request || focused!.isConnected) return;
    // An approval has joined its command's row, and the focus goes with it.
    queueMicrotask(() => {
      const row = this.showItem(request.id, false);
      if (row) drawNow(row);
      row?.shadowRoot?.querySelector<HTMLElement>('.row')?.focus({ preventScroll: true });
    });
  }

  protected override render() {
    const agents = this.#entries.flatMap((entry) =>
      entry.type === 'item' && entry.item.kind === 'agent' ? entry.item : [],
    );
    const isCrowded = this.live && agents.length >= CROWD;
    this.toggleState('crowded', isCrowded);
    const keys = this.#entries.map(({ key }) => key);
    Object.assign(this.#limits, limitsFor(keys.length, isCrowded ? agents : []));
    return this.#rows.render(keys, (index) => this.#renderEntry(this.#entries[index]!), this.#pinnedRows());
  }

  /** Open requests stay within reach of the keyboard and of screen readers. */
  #pinnedRows(): number[] {
    const { live } = this;
    const holds = this.settings.playback === 'hold';
    const held = this.#held;
    if (!holds) held.clear();
    if (this.#entries.length <= this.#limits.atOnce || !(live || holds)) return [];
    const pinned: number[] = [];
    this.#entries.forEach((entry, index) => {
      if (entry.type !== 'item') return;
      if (holds && isInProgress(entry.item)) held.add(entry.key);
      if ((holds && held.has(entry.key)) || (live && isOpenRequest(entry.item))) pinned.push(index);
    });
    return pinned;
  }

  #renderEntry(entry: Entry) {
    const { turnId, live, stopped } = this;
    if (entry.type === 'exploration') {
      return html`<tf-exploration
        exportparts=${ROW_PARTS}
        .items=${entry.items}
        .turnId=${turnId}
        .live=${live}
        .stopped=${stopped}
      ></tf-exploration>`;
    }
    return this.#slots.around(entry.item, () => this.#renderItem(entry));
  }

  #renderItem({ item, placement, approval }: Entry & { type: 'item' }) {
    const { turnId, settings, live, stopped } = this;
    const slots = this.#slots.forAgent(item);
    const builtIn = () =>
      item.kind === 'request'
        ? html`<tf-request exportparts=${ROW_PARTS} .item=${item} .turnId=${turnId} .live=${live}></tf-request>`
        : html`<tf-activity-item
            exportparts=${ROW_PARTS}
            .item=${item}
            .turnId=${turnId}
            .live=${live}
            .stopped=${stopped}
            .approval=${approval}
            .prominent=${!this.nested && placement === 'persistent'}
            .slots=${slots}
            >${slots}</tf-activity-item
          >`;
    const view = hostViewFor(item, settings);
    if (!view) return builtIn();
    return html`<tf-host-view
      exportparts=${ROW_PARTS}
      .item=${item}
      .view=${view}
      .turnId=${turnId}
      .live=${live}
      .builtIn=${builtIn}
      >${slots}</tf-host-view
    >`;
  }
}
