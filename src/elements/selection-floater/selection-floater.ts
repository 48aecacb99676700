import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { resolveActions, type ActionList } from '../../actions/action-list.js';
import { copyToClipboard } from '../../actions/clipboard.js';
import { composedContains, deepActiveElement } from '../../controllers/composed-tree.js';
import { isEditable, PassageWatch } from '../../controllers/passage-watch.js';
import type { Passage } from '../../controllers/passage.js';
import { ThreadText } from '../../controllers/thread-text.js';
import { commonStrings } from '../../i18n/catalogs/common.js';
import { selectionStrings } from '../../i18n/catalogs/selection.js';
import type { MarkStore } from '../../marks/mark-store.js';
import { scopeKey } from '../../model/scope.js';
import { selectRange } from '../../text/dom/selection.js';
import { excerptHtml } from '../../text/excerpt.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { overlayStyles } from '../../theme/form.styles.js';
import { copyIcon, retryIcon, searchIcon } from '../../theme/icons.js';
import { reportToHost } from '../shared/report.js';
import { ThreadTool } from '../shared/thread-tool.js';
import type { HostActionRunner } from './host-actions.js';
import { markIcon, selectAllIcon, sendIcon, unmarkIcon } from './icons.js';
import { selectionFloaterStyles } from './selection-floater.styles.js';
import { Toast, type Notice } from './toast.js';
import { Toolbar, type ToolbarAction } from './toolbar.js';

const BUILT_IN = ['copy', 'select-all', 'mark', 'find', 'note'] as const;
export type FloaterAction = (typeof BUILT_IN)[number];

/** The elements that load on first use. */
type Part = 'tf-marks' | 'tf-find-bar' | 'tf-note-dialog';

/**
 * A toolbar on selected text, with all that stands behind it: copy, select all, marks and their list, find, and send
 * to myself. Put it right after the list of turns: the find bar and the marks list dock there.
 *
 * @tag tf-selection-floater
 * @fires tf-note - The reader sends a quote and a note to themself. Answer it with `respondWith`.
 * @fires tf-action - The reader pressed one of the host's actions. A response is optional.
 * @fires tf-error - The mark store failed, a part did not load, or the list of actions is faulty.
 * @csspart floater - The floating toolbar.
 * @csspart action - One of its buttons.
 * @csspart toast - The note on how an action ended.
 * @csspart find-bar - The find bar.
 * @csspart marks-button - The button that opens the marks list.
 * @csspart marks-list - The marks list.
 * @csspart note-dialog - The dialog of Send to myself.
 * @cssstate leading - The element comes before the turns.
 */
export class TfSelectionFloater extends ThreadTool {
  static override styles = [ThreadTool.styles, buttonStyles, overlayStyles, selectionFloaterStyles];
  /** @internal Set where the tags are registered. */
  static loaders: Record<Part, () => Promise<unknown>>;

  /** The actions in order: `copy`, `select-all`, `mark`, `find`, `note` and the host's own. What is left out is hidden. */
  @property({ attribute: false }) actions?: ActionList<FloaterAction>;
  /** Where marks are kept. Defaults to IndexedDB. Without a `scope` it is not used. */
  @property({ attribute: false }) markStore?: MarkStore;
  /** Earlier turns exist that are not loaded. Find and the marks list say so. */
  @property({ attribute: 'has-earlier', type: Boolean }) hasEarlier = false;

  readonly #thread = new ThreadText({
    container: () => (this.access === 'revoked' ? undefined : this.container),
    turns: () => this.loadedTurns,
    scope: () => this.settings.scope,
  });
  readonly #watch: PassageWatch = new PassageWatch(this, this.#thread, () => this.#toolbar.element);
  readonly #toolbar = new Toolbar(this, this.localize, this.#thread, this.#watch);
  readonly #toast = new Toast(this, this.localize);
  readonly #asked = new Set<Part>();
  #actions: ActionList<FloaterAction> = BUILT_IN;
  /** Aborts when the scope changes or access is revoked. */
  #session = new AbortController();
  #sessionKey: string | undefined;
  #hostActions: HostActionRunner | undefined;

  /** Opens the find bar, with a query if one is given. */
  async openFind(query?: string): Promise<void> {
    const passage = query === undefined ? this.#watch.latest : undefined;
    const canSearch = passage?.ranges.length === 1;
    this.#toolbar.leave();
    this.#watch.dismiss();
    await this.#use('tf-find-bar', (bar) => bar.open(canSearch ? passage.text : query, passage));
  }

  /** Opens the list of the thread's marks. */
  async openMarks(): Promise<void> {
    await this.#use('tf-marks', (marks) => marks.openList());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('keydown', this.#onKeydown);
    if (this.hasUpdated) this.#thread.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.#onKeydown);
    this.#thread.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('actions'))
      this.#actions = resolveActions(this.actions, BUILT_IN, (message) => reportToHost(this, { message }));
    const sessionKey = `${this.access === 'revoked'}${scopeKey(this.settings.scope)}`;
    const isNewSession = sessionKey !== this.#sessionKey;
    if (isNewSession && this.hasUpdated) {
      if (this.#watch.passage ?? this.#watch.selected) getSelection()?.removeAllRanges();
      this.#watch.dismiss();
      this.#toast.show();
      this.#session.abort();
      this.#session = new AbortController();
    }
    this.#sessionKey = sessionKey;
    if (this.isConnected && (isNewSession || changed.has('target') || changed.has('htmlFor'))) this.#thread.start();
    else if (changed.has('turns')) this.#thread.changed();
  }

  protected override updated(): void {
    const wantsMarks = this.#actions.includes('mark') && (this.settings.scope || this.#watch.passage);
    if (wantsMarks && !this.#asked.has('tf-marks')) void this.#use('tf-marks');
    const hasHostActions = this.#actions.some((action) => typeof action !== 'string');
    // A failure is reported when an action is pressed.
    if (hasHostActions && this.#watch.passage && !this.#hostActions) this.#loadHostActions().catch(() => {});
    if (!this.inherited) this.toggleState('leading', this.#isLeading());
  }

  #isLeading(): boolean {
    const { container } = this;
    const first = container?.contains(this) ? container.querySelector('tf-turn') : container;
    return !!first && this.compareDocumentPosition(first) === Node.DOCUMENT_POSITION_FOLLOWING;
  }

  /** Loads a part, and acts on it unless the thread has changed meanwhile. */
  async #use<Tag extends Part>(tag: Tag, act?: (part: HTMLElementTagNameMap[Tag]) => unknown): Promise<void> {
    if (!this.hasUpdated || this.isUpdatePending) await this.updateComplete;
    const { signal } = this.#session;
    this.#asked.add(tag);
    try {
      if (!customElements.get(tag)) await TfSelectionFloater.loaders[tag]();
    } catch (error) {
      return this.#onLoadFailure(error, () => this.#use(tag, act));
    }
    this.requestUpdate();
    await this.updateComplete;
    const part = this.renderRoot.querySelector(tag);
    await part?.updateComplete;
    if (part && !signal.aborted) await act?.(part);
  }

  readonly #onKeydown = (event: KeyboardEvent): void => {
    // A layout without Latin letters has the shortcut where the F key would be.
    const isF = /^[a-z]$/i.test(event.key) ? /f/i.test(event.key) : event.code === 'KeyF';
    const command = /Mac|iP/.test(navigator.platform) ? event.metaKey : event.ctrlKey || event.metaKey;
    if (!isF || !command || event.altKey || event.shiftKey || event.defaultPrevented) return;
    if (!this.#actions.includes('find') || !this.#readerIsHere()) return;
    event.preventDefault();
    void this.openFind();
  };

  /** A host's list may take no focus: then the last click in it, or a selection, counts. */
  #readerIsHere(): boolean {
    const active = deepActiveElement();
    if (active?.closest('dialog:modal') && !composedContains(active.closest('dialog')!, this)) return false;
    if (composedContains(this, active)) return true;
    if (this.#thread.owns(active) && active !== document.body) return !isEditable(active) || !!this.inherited;
    return (
      composedContains(active ?? document, this.container ?? null) &&
      (this.#watch.lastPressWasHere || !!this.#watch.latest)
    );
  }

  async #copy({ text, excerpt }: Passage): Promise<void> {
    const copied = await copyToClipboard({ text, html: excerptHtml(excerpt) });
    this.#toolbar.say({
      text: this.localize.strings(commonStrings)[copied ? 'copied' : 'copyFailed'],
      failed: !copied,
    });
  }

  #selectAll({ view }: Passage): void {
    const range = new Range();
    range.selectNodeContents(view!.body!);
    selectRange(range);
    this.#watch.read();
  }

  /** The selection would hide the result of the action. */
  #finish(): void {
    this.#toolbar.leave();
    this.#watch.dismiss();
    getSelection()?.removeAllRanges();
  }

  #mark(passage: Passage): void {
    this.#finish();
    void this.#use('tf-marks', (marks) => marks.mark(passage));
  }

  #note(passage: Passage): void {
    this.#toolbar.leave();
    this.#watch.dismiss();
    const { threadTitle: title, sourceName, settings } = this;
    void this.#use('tf-note-dialog', (dialog) => dialog.open(passage, this.#thread, { title, sourceName, settings }));
  }

  async #runHostAction(id: string, passage: Passage): Promise<void> {
    const { signal } = this.#session;
    const say = (notice: Notice) =>
      this.#watch.passage?.text === passage.text ? this.#toolbar.say(notice) : this.#toast.show(notice);
    const runner = await this.#loadHostActions().catch((error) =>
      this.#onLoadFailure(error, () => this.#runHostAction(id, passage)),
    );
    if (!signal.aborted) await runner?.run(id, passage, { signal, say });
  }

  /** It is fetched as the toolbar appears, so that the host is still asked within the reader's click. */
  async #loadHostActions(): Promise<HostActionRunner> {
    const { HostActionRunner } = await import('./host-actions.js');
    return (this.#hostActions ??= new HostActionRunner(this, this.#thread, this.localize));
  }

  #onLoadFailure(error: unknown, retry: () => unknown): undefined {
    reportToHost(this, { message: 'A part of the selection floater did not load.' }, error);
    this.#toast.show({ text: this.localize.strings(selectionStrings).loadFailed, failed: true, retry });
  }

  #renderToolbar(passage: Passage) {
    const strings = this.localize.strings(selectionStrings);
    const refusal = passage.view ? undefined : passage.views.length ? strings.needsOneMessage : strings.needsMessage;
    const marked = this.renderRoot.querySelector('tf-marks')?.marksOn(passage);
    const then = (act: () => void) => () => (this.#finish(), act());
    const builtIn: Record<FloaterAction, (Omit<ToolbarAction, 'id'> | false | undefined)[]> = {
      copy: [{ label: this.localize.strings(commonStrings).copy, icon: copyIcon, run: (latest) => this.#copy(latest) }],
      'select-all': [
        { label: strings.selectAll, icon: selectAllIcon, refusal, run: (latest) => this.#selectAll(latest) },
      ],
      mark: [
        !marked?.covered && { label: strings.mark, icon: markIcon, refusal, run: (latest) => this.#mark(latest) },
        marked && { label: strings.unmark, icon: unmarkIcon, run: then(marked.remove) },
        marked?.retry && { label: this.localize.strings(commonStrings).retry, icon: retryIcon, run: marked.retry },
      ],
      find: [
        {
          label: strings.find,
          icon: searchIcon,
          refusal: passage.ranges.length > 1 ? refusal : undefined,
          run: () => this.openFind(),
        },
      ],
      note: [{ label: strings.note, icon: sendIcon, refusal, run: (latest) => this.#note(latest) }],
    };
    const actions = this.#actions.flatMap<ToolbarAction>((action) =>
      typeof action === 'string'
        ? builtIn[action].flatMap((entry) => (entry ? { ...entry, id: action } : []))
        : {
            id: action.id,
            label: action.label,
            icon: action.icon,
            run: (latest: Passage) => this.#runHostAction(action.id, latest),
          },
    );
    return this.#toolbar.render(actions, marked?.status);
  }

  readonly #onMarksChange = () => this.#watch.passage && this.requestUpdate();
  readonly #onMarkPress = (range: Range) => this.#watch.press(range);
  readonly #onMatchSelected = async () => {
    this.#watch.read();
    await this.updateComplete;
    this.#toolbar.focus();
  };

  protected override render() {
    const { passage } = this.#watch;
    const { access, hasEarlier, settings } = this;
    const thread = this.#thread;
    const has = (part: Part) => this.#asked.has(part) && customElements.get(part);
    const marks =
      has('tf-marks') && this.#actions.includes('mark')
        ? html`<tf-marks
            exportparts="marks-button, marks-list"
            .thread=${thread}
            .settings=${settings}
            .store=${this.markStore}
            .revoked=${access === 'revoked'}
            .hasEarlier=${hasEarlier}
            .notify=${this.#toast.show}
            .onChange=${this.#onMarksChange}
            .onPress=${this.#onMarkPress}
          ></tf-marks>`
        : nothing;
    const find = has('tf-find-bar')
      ? html`<tf-find-bar
          exportparts="find-bar"
          .thread=${thread}
          .hasEarlier=${hasEarlier}
          .onSelect=${this.#onMatchSelected}
        ></tf-find-bar>`
      : nothing;
    const note = has('tf-note-dialog')
      ? html`<tf-note-dialog
          exportparts="note-dialog"
          .unavailable=${access === 'unavailable'}
          .notify=${this.#toast.show}
        ></tf-note-dialog>`
      : nothing;
    return html`${passage ? this.#renderToolbar(passage) : nothing}${this.#toast.render()}${marks}
    ${access === 'revoked' ? nothing : keyed(this.#session, [find, note])}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tf-selection-floater': TfSelectionFloater;
  }
}
