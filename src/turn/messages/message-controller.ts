import type { ReactiveController } from 'lit';
import { checkMessage } from '../../model/check-message.js';
import type { MessageItem, Scope } from '../../model/index.js';
import type { TurnfoldElement } from '../../thread/element.js';
import type { MessageCheck, MessageTools, MessageView } from '../../thread/message-view.js';
import type { Thread } from '../../thread/thread.js';
import { problemReporter } from '../../ui/report.js';
import { authorOf, sharedNameOf } from './author.js';
import type { MessageActionContext } from '../../thread/actions/action-list.js';

/** Where a message stands in its thread, as its turn knows it. */
export type ContextOf = (message: MessageItem) => MessageActionContext;

export type MessageHost = TurnfoldElement & {
  readonly message: MessageItem | undefined;
  readonly turnId: string;
  readonly contextOf?: ContextOf;
};

/** The drawn text of a message. */
export interface MessageBody {
  readonly root: HTMLElement | undefined;
  readonly shownText: string;
  afterPlan?: MessageView['afterPlan'];
}

/** What prompts, answers and commentary share: the checked message, and its place in the thread's index. */
export class MessageController implements MessageView, ReactiveController {
  message: MessageItem | undefined;
  drawings = 0;
  readonly #report;
  #given: MessageItem | undefined;
  #threads: readonly Thread[] = [];
  #tools: MessageTools | undefined;

  /** With `selectable`, it takes the menu and the checkbox that a footer offers. */
  constructor(
    readonly element: MessageHost,
    private readonly drawn: () => MessageBody,
    private readonly selectable = false,
  ) {
    this.#report = problemReporter(element, () => element.turnId);
    element.addController(this);
  }

  get turnId(): string {
    return this.element.turnId;
  }

  get scope(): Scope | undefined {
    return this.element.settings.scope;
  }

  get body(): HTMLElement | undefined {
    return this.drawn().root;
  }

  get shownText(): string {
    return this.drawn().shownText;
  }

  get sharedName(): string {
    return sharedNameOf(this.message!, this.element.settings, this.element.localize);
  }

  get author(): string {
    return this.message ? authorOf(this.message, this.element.settings, this.element.localize) : '';
  }

  /** A message that is shown alone is the whole of its turn. */
  get actionContext(): MessageActionContext {
    const message = this.message!;
    const status = message.streaming ? 'running' : 'completed';
    return (
      this.element.contextOf?.(message) ?? {
        turn: { id: this.turnId, status, items: [message] },
        message,
        isLast: true,
      }
    );
  }

  get check(): MessageCheck | undefined {
    return this.#tools?.checkOf(this);
  }

  /** Undefined if the message has no menu. */
  get menuOpen(): boolean | undefined {
    return this.#tools?.menuOf(this);
  }

  hostUpdate(): void {
    const { message, link, isConnected } = this.element;
    if (message !== this.#given) {
      this.#given = message;
      this.message = message ? checkMessage(message, (problem) => this.#report({ message: problem })) : undefined;
    }
    this.element.toggleState('streaming', !!this.message?.streaming);
    if (isConnected) this.#enter(link.chain);
  }

  hostUpdated(): void {
    this.#tools?.onViewChange(this);
  }

  hostDisconnected(): void {
    this.#enter([]);
  }

  /** Call it after each change to the DOM of the body. */
  readonly noteDrawing = (): void => {
    this.drawings++;
    for (const thread of this.#threads) thread.notifyWatchers(this);
  };

  afterPlan(onPlayed: () => void): boolean {
    return !!this.drawn().afterPlan?.(onPlayed);
  }

  findTools(): void {
    const before = this.#tools;
    const tools = this.selectable ? this.#threads.find(({ messageTools }) => messageTools)?.messageTools : undefined;
    if (tools === before) return;
    this.#tools = tools;
    before?.views.delete(this);
    before?.onViewChange(this);
    tools?.views.add(this);
    if (this.#threads.length) this.element.requestUpdate();
  }

  #enter(threads: readonly Thread[]): void {
    const before = this.#threads;
    if (threads === before) return;
    this.#threads = threads;
    for (const thread of before) thread.views.delete(this);
    for (const thread of threads) thread.views.add(this);
    for (const thread of new Set([...before, ...threads])) thread.notifyWatchers(this);
    this.findTools();
  }
}
