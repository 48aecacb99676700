import type { LitElement } from 'lit';
import type { MessageItem, Scope } from '../model/index.js';
import type { MessageActionContext } from './actions/action-list.js';

/** One message as it is drawn. Selection, marks, find and multi-select work through this. */
export interface MessageView {
  readonly element: LitElement;
  /** Without its faulty fields, and undefined if it cannot be shown. */
  readonly message: MessageItem | undefined;
  readonly turnId: string;
  readonly scope: Scope | undefined;
  /** The root of the drawn text, in one shadow tree. Undefined until it is first drawn. */
  readonly body: HTMLElement | undefined;
  /** The source that `body` shows, which trails `message.text` during a reveal. */
  readonly shownText: string;
  /** The name that it is shown under. */
  readonly author: string;
  /** The author's name for other people, if the message names none. */
  readonly sharedName: string;
  readonly actionContext: MessageActionContext;
  /** Counts the changes to the DOM of `body`. */
  readonly drawings: number;
  /** Gives whether a reveal is under way. If so, `onPlayed` is called when that needs more text. */
  afterPlan(onPlayed: () => void): boolean;
  /** Looks again for the footer whose tools it has. */
  findTools(): void;
}

export interface MessageCheck {
  readonly checked: boolean;
  /** There is room for it beside the text. */
  readonly beside: boolean;
  readonly label: string;
  /** Why the message cannot be shared. */
  readonly note?: string;
}

/** What a footer offers to the messages in its container. A message asks as it draws, and keeps no state. */
export interface MessageTools {
  readonly views: Set<MessageView>;
  /** Whether the message's menu is open; undefined if it has none. */
  menuOf(view: MessageView): boolean | undefined;
  checkOf(view: MessageView): MessageCheck | undefined;
  /** The view was drawn, or it has left `views`. */
  onViewChange(view: MessageView): void;
}
