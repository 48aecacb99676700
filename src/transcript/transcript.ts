import { html, nothing, type PropertyValues } from 'lit';
import { announce } from '../ui/announce.js';
import { isTab } from '../ui/input/scroll-stops.js';
import { Following, type FollowMode } from '../ui/scrolling/following.js';
import { heightOf } from '../ui/scrolling/geometry.js';
import { RowWindow, type WindowLimits } from '../ui/scrolling/row-window.js';
import { dayOpenedBy } from '../model/days.js';
import { FoldState } from '../model/fold-state.js';
import type { Turn } from '../model/index.js';
import { sameJson } from '../model/json.js';
import { checkReadingPosition, type ReadingPosition } from '../model/reading-position.js';
import { scopeKey } from '../model/scope.js';
import { NO_THREAD } from '../model/thread-check.js';
import { buttonStyles } from '../theme/button.styles.js';
import { TURN_PARTS } from '../turn/exported-parts.js';
import { revealIn } from '../turn/reveal.js';
import { Destinations } from './destinations.js';
import { EarlierTurns } from './earlier-turns.js';
import { moveByKey } from './keys.js';
import { Change, LiveTurn } from './live-turn.js';
import { ThreadNavigator } from './navigator.js';
import { OUTLINED_TURNS, outlineButtonStyles, renderOutlineButton } from './outline-button.js';
import { Reconnection } from './reconnection.js';
import { Starters } from './starters.js';
import { ThreadFocus } from './thread-focus.js';
import { renderDay, renderJump, renderPlaceholder, renderRequestNotice, type Placeholder } from './thread-parts.js';
import { transcriptStyles } from './transcript.styles.js';
import { TurnSlots } from './turn-slots.js';
import { WaitingText } from './waiting-text.js';
import { property } from 'lit/decorators.js';
import type { MarkStore } from '../tools/marks/store/mark-store.js';
import type { FooterAction, FooterActionContext, MenuAction } from '../tools/multi-select/context.js';
import type { FloaterAction, FloaterActionContext, TfSelectionFloater } from '../tools/floater/selection-floater.js';
import { TurnfoldElement } from '../thread/element.js';
import type { Access, RevealTarget } from '../thread/thread.js';
import type { Actions, MessageActionContext } from '../thread/actions/action-list.js';

const LIMITS: WindowLimits = { atOnce: 10, whole: 50, selectable: 200, estimate: 400 };

/**
 * The scrolling whole: a thread's turns, with the selection floater and multi-select wired in.
 *
 * @tag tf-transcript
 * @fires tf-toggle - The reader is opening or closing a group or a row. Cancelable.
 * @fires tf-decide - The reader answered a request. Answer it with `respondWith`.
 * @fires tf-open-file - The reader pressed a file's path.
 * @fires tf-note - The reader sends a quote and a note to themself. Answer it with `respondWith`.
 * @fires tf-select-messages - The selection of messages is about to change. Cancelable.
 * @fires tf-share - The reader asks for a link to the selected messages. Answer it with `{ url }`.
 * @fires tf-forward-targets - The forward dialog asks where messages can go. Answer it with the targets.
 * @fires tf-forward - The reader forwards messages to one target. Answer it with `respondWith`.
 * @fires tf-load-earlier - The reader neared the top, or asked for earlier turns. Answer it with `respondWith`.
 * @fires tf-retry - The reader pressed Retry on a source that is unavailable. Answer it with `respondWith`.
 * @fires tf-regenerate - The reader pressed Regenerate, or Retry on a failed turn. Answer it with `respondWith`.
 * @fires tf-edit - The reader sends an edited prompt. Answer it with `respondWith`.
 * @fires tf-read-file - The reader asks for a changed file's other lines. Answer it with `respondWith`.
 * @fires tf-version - The reader asks for another version of a turn. Answer it with `respondWith`.
 * @fires tf-feedback - The reader rated an answer, or commented on it. Answer it with `respondWith`.
 * @fires tf-send - The reader pressed a starter or a suggested prompt. Answer it with `respondWith`.
 * @fires tf-action - The reader chose one of the host's own actions.
 * @fires tf-error - A turn or one of the host's views is faulty.
 * @slot header - Stays above the turns.
 * @slot composer - Stays below the turns.
 * @slot empty - Shown in a thread with no turns.
 * @slot item:<turnId>:<itemId> - Shown in place of that message or item.
 * @slot after:<turnId>:<itemId> - Shown under that message or item.
 * @slot actions:<turnId>:<itemId> - Shown beside the buttons of that prompt or answer.
 * @csspart above - The box above the turns.
 * @csspart below - The box below the turns.
 * @csspart scroller - The box that scrolls.
 * @csspart column - The column of turns.
 * @csspart turn - A turn. The parts of `tf-turn` are exported too.
 * @csspart day - A day separator.
 * @csspart earlier - The row that loads earlier turns.
 * @csspart jump - The "Jump to latest" button.
 * @csspart notice - A notice on the source or the selection.
 * @csspart empty - The empty state.
 * @csspart starter - A prompt that the empty thread offers.
 * @csspart loading - The loading state.
 * @csspart revoked - The revoked state.
 * @csspart floater - The toolbar on selected text.
 * @csspart floater-action - One of its buttons.
 * @csspart find-bar - The find bar.
 * @csspart marks-list - The list of marks.
 * @csspart outline-button - The button that opens the outline.
 * @csspart outline - The outline.
 * @csspart outline-row - One of its prompts.
 * @csspart note-dialog - The dialog of Send to myself.
 * @csspart menu - The message menu.
 * @csspart menu-action - One of its items.
 * @csspart selection-bar - The multi-select footer.
 * @csspart export - The choice of format that Export opens.
 * @csspart forward-dialog - The dialog of Forward.
 */
export class TfTranscript extends TurnfoldElement {
  static override styles = [TurnfoldElement.styles, buttonStyles, transcriptStyles, outlineButtonStyles];

  /** The thread, oldest first. Assign a new array for each change. */
  @property({ attribute: false }) turns: readonly Turn[] = [];
  /** `unavailable` keeps the thread and offers Retry; `revoked` clears it. */
  @property() access: Access = 'available';
  /** Earlier turns exist that are not loaded. */
  @property({ attribute: 'has-earlier', type: Boolean }) hasEarlier = false;
  /** The thread is being fetched, so having no turns does not mean that it is empty. */
  @property({ type: Boolean }) loading = false;
  /** Prompts that an empty thread offers. Pressing one sends it. */
  @property({ attribute: false }) starters?: readonly string[];
  /** `end` keeps the newest text in view, `prompt` puts each new prompt at the top, and `off` never scrolls. */
  @property() follow: FollowMode = 'end';
  /** The accessible name of the thread. Defaults to "Conversation". */
  @property() label?: string;
  /** The thread's title, for quotes, shares and forwards. */
  @property({ attribute: 'thread-title' }) threadTitle?: string;
  /** The source's name as people know it, for quotes, shares and forwards. */
  @property({ attribute: 'source-name' }) sourceName?: string;
  /** The floater's actions, in order: `reply`, `copy`, `select-all`, `mark`, `find`, `note` and the host's own. */
  @property({ attribute: false }) floaterActions?: Actions<FloaterAction, FloaterActionContext>;
  /** The message menu's actions, in order: `copy`, `select` and the host's own. */
  @property({ attribute: false }) menuActions?: Actions<MenuAction, MessageActionContext>;
  /** The multi-select footer's actions, in order: `copy-text`, `copy-link`, `forward`, `export` (once listed), `exit` and the host's own. */
  @property({ attribute: false }) footerActions?: Actions<FooterAction, FooterActionContext>;
  /** How many messages can be selected. Defaults to 100. */
  @property({ attribute: 'selection-limit', type: Number }) selectionLimit?: number;
  /** Where marks are kept. Defaults to IndexedDB. Without a `scope` it is not used. */
  @property({ attribute: false }) markStore?: MarkStore;

  readonly #slots = new TurnSlots(this);
  readonly #rows = new RowWindow(this, LIMITS);
  readonly #live = new LiveTurn(this.localize);
  readonly #earlier = new EarlierTurns(this, this.localize, () => this.#thread.ids[0]);
  readonly #reconnection = new Reconnection(this, this.localize);
  readonly #destinations = new Destinations(() => (this.follow === 'prompt' ? this.#thread.turns.at(-1) : undefined));
  readonly #starters = new Starters(this);
  readonly #focus = new ThreadFocus(this);
  readonly #waiting = new WaitingText(() => super.requestUpdate('turns'));
  /** The turns that are drawn. */
  #thread = NO_THREAD;
  #drawnFor: { readonly signal: AbortSignal; readonly scope: string } | undefined;
  /** Both need the first render. */
  #following: Following | undefined;
  #navigator!: ThreadNavigator;
  #hasNews = false;
  #shown = { behind: false, paged: false, request: undefined as RevealTarget | undefined };

  constructor() {
    super();
    // A transcript in a slot of another is another thread, and takes nothing from it.
    this.link.buildOn(() => undefined);
  }

  /** The reader's toggles: those given as `folds`, else the transcript's own. Store them with `JSON.stringify`. */
  get foldState(): FoldState {
    return this.folds ?? this.thread.ownFolds;
  }

  /** Scrolls to a turn, an item or a range of text, unfolding on the way. Resolves to whether it was found. */
  async reveal(target: RevealTarget): Promise<boolean> {
    if (!this.isConnected) return false;
    await this.updateComplete;
    this.#destinations.position = undefined;
    const turn = this.#navigator.showTurn(target.turnId);
    return !!turn && revealIn(turn, target);
  }

  /** Goes to the end and follows from there, as "Jump to latest" does. */
  jumpToLatest(): void {
    this.#destinations.position = undefined;
    this.#following?.goToEnd('asked');
    this.#following?.viewport.fill();
  }

  /** Focuses the thread, so that its keys work. */
  override focus(options?: FocusOptions): void {
    this.#focus.moveTo('scroller', options ?? {});
  }

  /** Opens the find bar, with a query if one is given. */
  async openFind(query?: string): Promise<void> {
    await (await this.#floater()).openFind(query);
  }

  /** Opens the list of the thread's marks. */
  async openMarks(): Promise<void> {
    await (await this.#floater()).openMarks();
  }

  /** Opens the outline of the thread. */
  async openOutline(): Promise<void> {
    await this.#openOutline();
  }

  readonly #openOutline = async (button?: HTMLElement) => (await this.#floater()).openOutline(button);

  async #floater(): Promise<TfSelectionFloater> {
    await this.updateComplete;
    return this.renderRoot.querySelector('tf-selection-floater')!;
  }

  /** Where the reader is, as JSON for `restorePosition`. */
  savePosition(): ReadingPosition {
    if (this.#destinations.position) return this.#destinations.position;
    const following = this.#following;
    following?.viewport.look();
    const line = following && !following.sticksToEnd ? this.#navigator.firstLine() : undefined;
    return { version: 1, scope: scopeKey(this.settings.scope), ...(line && { line }) };
  }

  /**
   * Goes back to a saved position, as soon as there are turns and the transcript is shown. One from another scope, or
   * in a turn that is not loaded, is ignored. It throws if the value is not a saved position.
   */
  restorePosition(position: ReadingPosition): void {
    this.#destinations.position = checkReadingPosition(position);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#following?.connect();
    this.#following?.viewport.fillSoon();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#following?.disconnect();
  }

  /** @internal */
  override requestUpdate(...cause: Parameters<TurnfoldElement['requestUpdate']>): void {
    if (!this.hasUpdated || this.isUpdatePending) return super.requestUpdate(...cause);
    if (cause[0] === 'turns' && this.#waiting.holds(this.thread, this.turns)) return;
    super.requestUpdate(...cause);
    if (this.isUpdatePending) this.#waiting.release();
  }

  protected override getUpdateComplete(): Promise<boolean> {
    this.#waiting.release();
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const [before, { signal, scope }] = [this.#drawnFor, this.thread];
    if (signal !== before?.signal) this.#drawnFor = { signal, scope: scopeKey(scope) };
    const leftScope = !!before?.scope && before.scope !== this.#drawnFor!.scope;
    const bringsTurns = changed.has('turns') && this.turns !== this.#waiting.late;
    if (leftScope && !bringsTurns) this.thread.takeTurns((this.turns = []));
    if (leftScope || (changed.has('access') && this.access === 'revoked')) this.#forgetThread();
    if (changed.has('access')) this.#accessChanged();
    if (changed.has('turns') || changed.has('access') || changed.has('playback') || leftScope) this.#takeTurns();
  }

  protected override handOn(changed: PropertyValues): boolean {
    const [before, hadNews] = [this.#thread, this.#hasNews];
    if (!changed.has('turns') || this.thread.checked?.ids !== before.ids || this.#destinations.waiting) return false;
    if (this.#takeTurns() === Change.more || this.#hasNews !== hadNews) return false;
    const { turns } = this.#thread;
    const first = turns.findIndex((turn, index) => turn !== before.turns[index]);
    if (first < 0) return true;
    // The last turn has only grown. An earlier one may have changed in any way, and with it the days of those after it.
    const handTo = (element: Element | null) =>
      first === turns.length - 1 && !!Object.assign(element!, { turn: turns[first] });
    this.#rows.redraw((index) => index >= first, handTo);
    return true;
  }

  #forgetThread(): void {
    this.#focus.catch();
    this.#thread = NO_THREAD;
    for (const part of [this.#rows, this.#live, this.#earlier, this.#reconnection, this.#destinations]) part.reset();
  }

  #accessChanged(): void {
    const { access, localize } = this;
    this.#reconnection.reset();
    if (!this.hasUpdated) return;
    if (access === 'unavailable') announce(localize.strings.transcript.unavailable, localize.locale);
    if (access === 'revoked') announce(localize.strings.failure.revoked, localize.locale);
  }

  #takeTurns(): Change {
    const before = this.#thread.ids;
    const thread = this.thread.checked ?? NO_THREAD;
    if (thread.ids !== before || !before.length) {
      this.#focus.catch();
      const viewport = this.#following?.viewport;
      const isAnother = ![before.at(-1), ...this.#rows.rows.map(({ key }) => key)].some((id) =>
        thread.ids.includes(id!),
      );
      if (isAnother) {
        if (before.length) this.#forgetThread();
        this.#following?.goToEnd('opening');
      }
      // The reader may have scrolled since the last frame, and their line is found before the turns shift.
      else viewport?.fill(false);
      viewport?.fillSoon();
    }
    this.#thread = thread;
    this.#waiting.late = undefined;
    this.#following?.viewport.port.raiseFloor();
    const change = this.#live.update(thread.turns, this.settings.playback === 'hold');
    const changed = change !== Change.none;
    if (changed && (this.#shown.request || this.#live.earlierRequests.length)) this.#following?.viewport.fillSoon();
    this.#hasNews ||= changed && !!this.#following && !this.#following.sticksToEnd;
    return change;
  }

  /** The focus goes along, so that Tab leaves the thread and does not walk it from where the reader was. */
  readonly #jump = (): void => {
    this.jumpToLatest();
    this.#focus.moveTo('end');
  };

  /** The button goes once the request is in view, so the focus moves on to the thread. */
  #goToRequest(request: RevealTarget): void {
    this.#focus.moveTo('scroller');
    void this.reveal(request);
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    const following = (this.#following ??= this.#createFollowing());
    following.mode = this.follow === 'prompt' || this.follow === 'off' ? this.follow : 'end';
    if (changed.has('follow') || this.#destinations.waiting) following.viewport.fillSoon();
  }

  #part(selector: string): HTMLElement {
    return this.renderRoot.querySelector<HTMLElement>(selector)!;
  }

  #createFollowing(): Following {
    const docks = [this.#part('.above'), this.#part('.below')] as const;
    const frame = { scroller: this.#part('.scroller'), floor: this.#part('.floor'), docks };
    const following = new Following(
      this.#part('.column'),
      { frame, lines: this.#rows.element },
      { onSettled: () => this.#onSettled(following), onScrollUp: () => this.#onScrollUp(following) },
    );
    this.#navigator = new ThreadNavigator(following.viewport, this.#rows, () => this.#thread.turns);
    if (this.isConnected) following.connect();
    following.viewport.fillSoon();
    return following;
  }

  #onSettled(following: Following): void {
    const canRestore = this.#thread.ids.length && !this.isUpdatePending;
    const position = canRestore ? this.#destinations.takePosition(scopeKey(this.settings.scope)) : undefined;
    this.#destinations.pinNewPrompt(following, this.#navigator);
    if (position?.line) this.#navigator.goToLine(position.line);
    else if (position) this.jumpToLatest();
    const { isBehind: behind, viewport } = following;
    const request = this.#live.earlierRequests.find((target) => !this.#navigator.isInView(target));
    const shown = { behind, paged: !viewport.port.isOwn, request };
    this.#hasNews &&= behind;
    if (sameJson(shown, this.#shown)) return;
    this.#shown = shown;
    this.requestUpdate();
  }

  #onScrollUp({ viewport }: Following): void {
    if (!this.hasEarlier || this.access !== 'available') return;
    const { view } = viewport.port;
    if (viewport.content.getBoundingClientRect().top > view.top - heightOf(view)) this.#earlier.onNearTop();
  }

  #onKeydown(event: KeyboardEvent): void {
    if (!this.#thread.ids.length) return;
    const onScrollUp = () => this.#onScrollUp(this.#following!);
    moveByKey(event, { navigator: this.#navigator, focus: this.#focus, jump: this.#jump, onScrollUp });
  }

  /** When the page scrolls, the browser may leave what Tab reached under the header or the composer. */
  #onKeyup(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    if (isTab(event) && this.#shown.paged && target !== event.currentTarget) this.#navigator.uncover(target as Element);
  }

  #renderTools() {
    return html`<tf-selection-floater
        exportparts="floater, action: floater-action, toast, find-bar, marks-button, marks-list, outline, outline-row, note-dialog"
        .target=${this}
        .markStore=${this.markStore}
        .actions=${this.floaterActions}
      ></tf-selection-floater>
      <tf-multi-select-footer
        exportparts="bar: selection-bar, export, menu, menu-action, dialog: forward-dialog"
        .target=${this}
        .actions=${this.footerActions}
        .menuActions=${this.menuActions}
        .selectionLimit=${this.selectionLimit}
      ></tf-multi-select-footer>`;
  }

  get #placeholder(): Placeholder | undefined {
    if (this.access === 'revoked') return 'revoked';
    if (this.#thread.ids.length || this.access === 'unavailable') return undefined;
    return this.loading ? 'loading' : this.hasEarlier ? undefined : 'empty';
  }

  protected override render() {
    const { localize } = this;
    const strings = localize.strings.transcript;
    const { ids } = this.#thread;
    const { behind, paged, request } = this.#shown;
    const placeholder = this.#placeholder;
    const unavailable = this.access === 'unavailable' ? this.#reconnection.render() : nothing;
    const vacant = !ids.length && placeholder !== 'loading';
    const news = !behind
      ? undefined
      : this.#live.awaitsReader
        ? 'requestWaiting'
        : this.#hasNews
          ? 'newContent'
          : undefined;
    return html`<div class="frame ${paged ? 'paged' : ''} ${vacant ? 'vacant' : ''}">
      <div class="dock above" part="above">
        <slot name="header"></slot
        >${ids.length < OUTLINED_TURNS ? nothing : renderOutlineButton(strings.outline, behind, this.#openOutline)}
      </div>
      <div
        class="scroller"
        part="scroller"
        tabindex="0"
        role="region"
        aria-label=${this.label ?? strings.label}
        aria-busy=${this.loading ? 'true' : nothing}
        @keydown=${this.#onKeydown}
        @keyup=${this.#onKeyup}
      >
        <div class="floor">
          <div class="column" part="column">
            ${this.hasEarlier && !placeholder ? this.#earlier.render() : nothing}
            ${renderPlaceholder(placeholder, localize)}${ids.length ? nothing : unavailable}
            ${this.#starters.render(placeholder === 'empty' ? this.starters : undefined)}
            ${this.#rows.render(ids, (index) => this.#renderTurn(index), this.#live.pinned)}
          </div>
        </div>
        <div class="end" tabindex="-1" role="group" aria-label=${strings.end}></div>
      </div>
      <div class="dock below" part="below">
        ${behind && ids.length ? renderJump(news, localize, this.#jump) : nothing}
        ${request && this.#live.awaitsReader ? renderRequestNotice(localize, () => this.#goToRequest(request)) : nothing}
        ${ids.length ? unavailable : nothing} ${this.#renderTools()}<slot name="composer"></slot>
      </div>
    </div>`;
  }

  #renderTurn(index: number) {
    const { turns } = this.#thread;
    const turn = turns[index]!;
    return html`${renderDay(dayOpenedBy(turns, index), this.localize)}<tf-turn
        part="turn"
        exportparts=${TURN_PARTS}
        .turn=${turn}
        .followed=${index < turns.length - 1}
        >${this.#slots.forTurn(this.#thread, index)}</tf-turn
      >`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tf-transcript': TfTranscript;
  }
}
