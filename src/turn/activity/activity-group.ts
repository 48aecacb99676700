import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Clock } from '../../ui/clock.js';
import { ReaderPresence } from '../../ui/input/reader-presence.js';
import { drawNow } from '../../ui/scrolling/draw-now.js';
import { Viewport } from '../../ui/scrolling/viewport.js';
import { ItemChecker } from '../../model/check.js';
import type { Entry } from '../../model/entries.js';
import { indexOfEntryWith } from '../../model/entry-search.js';
import { isCollapsed } from '../../model/fold-rule.js';
import type { Growth } from '../../model/growth.js';
import type { Item, TurnStatus } from '../../model/index.js';
import { grownEntries, WorkLayout } from '../../model/layout.js';
import { isInProgress, isOpenRequest, isReasoning } from '../../model/predicates.js';
import { scopeKey } from '../../model/scope.js';
import type { TfActivityList } from './activity-list.js';
import { hostPlacement, hostRows } from './entry-options.js';
import { problemReporter } from '../../ui/report.js';
import { childrenDrawn } from '../../ui/children-drawn.js';
import { ROW_PARTS } from '../exported-parts.js';
import { activityGroupStyles } from './activity-group.styles.js';
import { prepareGlide } from './fold-motion.js';
import { renderHeader, type HeaderState } from './header.js';
import { TurnfoldElement } from '../../thread/element.js';
import { describeItem } from '../items/describe.js';
import { ItemSlots } from '../item-slots.js';
import { Toggles } from '../toggles.js';

/**
 * The foldable work of a turn: one header line over the commentary, commands, edits and requests.
 *
 * @tag tf-activity-group
 * @fires tf-toggle - The reader is opening or closing the group or a row. Cancelable.
 * @fires tf-decide - The reader answered a request. Answer it with `respondWith`.
 * @fires tf-open-file - The reader pressed a file's path.
 * @fires tf-error - An item or one of the host's views is faulty.
 * @slot item:<id> - Shown in place of that item.
 * @slot after:<id> - Shown under that item.
 * @csspart header - The header line; a button when there is something to fold.
 * @csspart summary - What the work is doing now, or what it came to.
 * @csspart work - The rows.
 * @csspart after - The box around what is slotted under an item.
 * @csspart download - The link to a file that the agent made.
 * @cssstate collapsed - The work is folded.
 * @cssstate working - The agent is still adding to it.
 */
export class TfActivityGroup extends TurnfoldElement {
  static override styles = [TurnfoldElement.styles, activityGroupStyles];

  /** The work, in order. */
  @property({ attribute: false }) items: readonly Item[] = [];
  /** The turn that the work belongs to. Toggles and decisions are keyed by it. */
  @property({ attribute: 'turn-id' }) turnId = '';
  /** The turn's status. Without one, it is `running` while any item is in progress. */
  @property() status?: TurnStatus;
  /** An answer follows, so the work folds unless the reader says otherwise. */
  @property({ attribute: 'can-collapse', type: Boolean }) canCollapse = false;
  /** When the work began, in Unix milliseconds. */
  @property({ attribute: 'started-at', type: Number }) startedAt?: number;
  /** When it ended. */
  @property({ attribute: 'completed-at', type: Number }) completedAt?: number;
  /** Tells a turn's groups apart in the fold state. */
  @property({ attribute: 'group-key' }) groupKey = '0';
  /** Ids of messages that stay visible while it is folded. */
  @property({ attribute: false }) kept?: readonly string[];
  /** The agent is still adding to it. Defaults to a running turn with no answer yet. */
  @property({ attribute: false }) working?: boolean;
  /** Another group follows in the turn, and that one tells how the turn ended. */
  @property({ attribute: false }) followed = false;
  /** @internal The turn has checked the items. */
  @property({ type: Boolean }) checked = false;

  /** @internal */
  override readonly reads = ['toolViews', 'itemViews', 'placeItem'] as const;

  readonly #report = problemReporter(this, () => this.turnId);
  readonly #checker = new ItemChecker(this.#report);
  readonly #toggles = new Toggles(this);
  readonly #slots = new ItemSlots(this);
  readonly #presence = new ReaderPresence(this);
  readonly #layout = new WorkLayout();
  #items: readonly Item[] = [];
  #entries: readonly Entry[] = [];
  #status: TurnStatus = 'completed';
  #state: HeaderState = 'worked';
  #identity: string | undefined;
  #collapsed = false;
  #glide: (() => void) | undefined;

  constructor() {
    super();
    new Clock(this, () => this.#live && this.startedAt !== undefined);
  }

  /** Whether the work is folded. */
  get collapsed(): boolean {
    return this.#collapsed;
  }

  /** @internal Gives the row of an item, and with `unfold` opens what hides it. */
  showItem(itemId: string, unfold: boolean): Element | undefined {
    const entry = this.#entries[indexOfEntryWith(this.#entries, itemId)];
    if (!entry) return undefined;
    if (unfold && this.#collapsed && entry.placement === 'collapsible') {
      this.#toggles.set('group', this.groupKey, true);
      // The row is about to be measured, so the work takes its full height at once.
      this.#identity = undefined;
      drawNow(this);
    }
    for (const running of this.#work?.getAnimations() ?? []) running.finish();
    const list = entry.placement === 'pre-toggle' ? 'tf-activity-list' : '.work tf-activity-list';
    return this.renderRoot.querySelector<TfActivityList>(list)?.showItem(itemId, unfold);
  }

  get #work(): HTMLElement | null {
    return this.renderRoot.querySelector('.work');
  }

  readonly #recheck = () => this.requestUpdate();

  get #live(): boolean {
    return this.#state === 'working' || this.#state === 'waiting';
  }

  #layOut(changed: PropertyValues): Growth | undefined {
    if (changed.has('items')) this.#items = this.checked ? this.items : this.#checker.items(this.items ?? []);
    const { settings, kept } = this;
    const options = { kept, ...hostRows(settings, this.#slots), placeItem: hostPlacement(settings, this.#report) };
    const growth = this.#layout.update(this.#items, options, [settings, this.#slots.names]);
    this.#entries = this.#layout.entries;
    return growth;
  }

  protected override handOn(changed: PropertyValues): boolean {
    const growth = changed.has('items') && this.#layOut(changed);
    // The header names the current step, and reasoning is named by its text.
    const nameOf = (item: Item) => isReasoning(item) && describeItem(item, this.localize);
    if (!growth || growth.some(([before, after]) => nameOf(before) !== nameOf(after))) return false;
    for (const list of this.renderRoot.querySelectorAll<TfActivityList>('tf-activity-list'))
      list.entries = grownEntries(list.entries!, growth);
    return true;
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#layOut(changed);
    this.#status = this.status ?? (this.#items.some(isInProgress) ? 'running' : 'completed');
    this.#state = this.#headerState();
    this.#decideFold();
    this.toggleState('collapsed', this.#collapsed);
    this.toggleState('working', this.#live);
  }

  #headerState(): HeaderState {
    const status = this.#status;
    if (status === 'running') {
      if (this.#entries.some((entry) => entry.type === 'item' && isOpenRequest(entry.item))) return 'waiting';
      return (this.working ?? !this.canCollapse) ? 'working' : 'worked';
    }
    return status === 'completed' || this.followed ? 'worked' : status === 'failed' ? 'failed' : 'stopped';
  }

  get #stopped(): boolean {
    return this.#status === 'interrupted' || this.#status === 'failed';
  }

  #decideFold(): void {
    const { forceExpanded, defaultFold, scope } = this.settings;
    const open = this.#toggles.chosen('group', this.groupKey);
    const userOverride = open === undefined ? undefined : !open;
    const canCollapse = this.canCollapse && !this.#stopped;
    const collapsed = isCollapsed({ canCollapse, forceExpanded, defaultFold, userOverride });
    const identity = `${scopeKey(scope)}\n${this.turnId}\n${this.groupKey}`;
    if (identity === this.#identity && collapsed !== this.#collapsed) {
      const work = this.#work!;
      const isWatched = () => this.#presence.isIn(this) || Viewport.around(this)?.isReading(work, this.#recheck);
      if (collapsed && open === undefined && isWatched()) return;
      this.#glide = prepareGlide(work);
    }
    this.#identity = identity;
    this.#collapsed = collapsed;
  }

  protected override updated(): void {
    if (this.#glide) void childrenDrawn(this).then(this.#glide);
    this.#glide = undefined;
  }

  #toggle(): void {
    if (!this.settings.forceExpanded) this.#toggles.choose('group', this.groupKey, this.#collapsed);
  }

  protected override render() {
    const entries = this.#entries;
    const above = entries.filter(({ placement }) => placement === 'pre-toggle');
    const shown = entries.filter(
      ({ placement }) => placement === 'persistent' || (placement === 'collapsible' && !this.#collapsed),
    );
    return keyed(
      this.#identity,
      html`${this.#renderList(above)}${this.#renderHeader()}
        <div class="work" id="work" part="work">${this.#renderList(shown)}</div>`,
    );
  }

  #renderHeader() {
    const state = this.#state;
    const foldable = this.#entries.some(({ placement }) => placement === 'collapsible');
    if (!foldable && state === 'worked') return nothing;
    const { startedAt } = this;
    const end = this.#live ? (this.settings.now ?? Date.now)() : this.completedAt;
    const span = (end ?? NaN) - (startedAt ?? NaN);
    const durationMs = span > 0 ? span : undefined;
    const { summary } = this.#layout;
    const content = renderHeader({ state, items: this.#items, summary, durationMs, foldable }, this.localize);
    if (!foldable) return html`<div class="header chrome ${state}" part="header">${content}</div>`;
    return html`<button
      type="button"
      class="header ${state}"
      part="header"
      aria-controls="work"
      aria-expanded=${!this.#collapsed}
      aria-disabled=${this.settings.forceExpanded ? 'true' : nothing}
      @click=${this.#toggle}
    >
      ${content}
    </button>`;
  }

  #renderList(entries: readonly Entry[]) {
    if (!entries.length) return nothing;
    return html`<tf-activity-list
      exportparts=${ROW_PARTS}
      .entries=${entries}
      .turnId=${this.turnId}
      .live=${this.#status === 'running'}
      .stopped=${this.#stopped}
      >${this.#slots.forEntries(entries)}</tf-activity-list
    >`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tf-activity-group': TfActivityGroup;
  }
}
