import type { Citation, FormerPlace, Item, MessageItem, Turn } from '../../model/index.js';
import { compact, patched } from '../../model/json.js';
import { isSpeech } from '../../model/predicates.js';

const [OPEN, CLOSE] = ['<think>', '</think>'];

/** How many characters at the end of `text` could be the start of the closing tag. */
function partialClose(text: string): number {
  const start = text.lastIndexOf('<');
  return start >= 0 && CLOSE.startsWith(text.slice(start)) ? text.length - start : 0;
}

/** Parts a leading `<think>…</think>` from the text after it, however the pieces are cut. */
export class ThinkScanner {
  /** `plain`: the text does not start with the tag. `closed`: only white space has followed the closing one. */
  state: 'start' | 'plain' | 'opened' | 'thinking' | 'closed' | 'answering' = 'start';
  /** What cannot be shown yet, because it may turn out to be a tag. */
  held = '';

  get thinks(): boolean {
    return this.state !== 'start' && this.state !== 'plain';
  }

  get inThought(): boolean {
    return this.state === 'opened' || this.state === 'thinking';
  }

  /** No more will come, so what is held is no tag. */
  release(): string {
    const { held } = this;
    this.held = '';
    return held;
  }

  push(piece: string): { thought: string; speech: string } {
    let rest = this.held + piece;
    let thought = '';
    this.held = '';
    if (this.state === 'start') {
      const lead = rest.trimStart();
      if (lead.startsWith(OPEN)) [this.state, rest] = ['opened', lead.slice(OPEN.length)];
      else if (!OPEN.startsWith(lead)) this.state = 'plain';
      else [this.held, rest] = [lead, rest.slice(0, rest.length - lead.length)];
    }
    if (this.state === 'opened' && (rest = rest.trimStart())) this.state = 'thinking';
    if (this.state === 'thinking') {
      const end = rest.indexOf(CLOSE);
      thought = rest.slice(0, end < 0 ? rest.length - partialClose(rest) : end);
      if (end < 0) [this.held, rest] = [rest.slice(thought.length), ''];
      else [this.state, rest] = ['closed', rest.slice(end + CLOSE.length)];
    }
    if (this.state === 'closed' && (rest = rest.trimStart())) this.state = 'answering';
    return { thought, speech: rest };
  }
}

export interface SplitMessage {
  readonly thought?: MessageItem;
  readonly speech: MessageItem;
  /** It has read the message's text, and can read on. */
  readonly scanner: ThinkScanner;
}

export const thoughtId = (messageId: string): string => `${messageId}:think`;

/** A sentence that starts by naming the tag, and never closes it. */
const NAMES_THE_TAG = /^\s*<think>[ ,.:]/;

function shifted({ start, end, ...source }: Citation, by: number): Citation {
  if (end === undefined || end < by) return source;
  return compact({ ...source, start: start === undefined ? start : Math.max(0, start - by), end: end - by });
}

/** The first release showed the thought, its tags and the speech, which starts at `by`, as one message. */
function formerPlaces({ id, text, formerly }: MessageItem, thought: string, by: number): FormerPlace[][] {
  const start = text.indexOf(thought, text.indexOf(OPEN) + OPEN.length);
  const later = formerly?.slice(1).map((place) => ({ ...place, start: Math.max(0, place.start - by) })) ?? [];
  return [
    [{ id, start: 0, lead: text.slice(0, start) }],
    [{ id, start: 0, lead: text.slice(start + thought.length, by) }, ...later],
  ];
}

/** An assistant's message as its leading thought, if it has one, and the rest. */
export function splitMessage(message: MessageItem): SplitMessage {
  const { id, text, streaming, cutOff, startedAt, completedAt } = message;
  const scanner = new ThinkScanner();
  const parts = scanner.push(text);
  const mentioned = scanner.inThought && !streaming && !cutOff && NAMES_THE_TAG.test(text);
  if (mentioned) return { speech: message, scanner: Object.assign(scanner, { state: 'plain', held: '' }) };
  if (!scanner.thinks)
    return { speech: streaming && scanner.held ? { ...message, text: parts.speech } : message, scanner };

  const unfinished = scanner.inThought && { streaming, cutOff, completedAt };
  const thought = parts.thought + (streaming ? '' : scanner.held);
  const by = text.length - parts.speech.length;
  const citations = message.citations?.map((citation) => shifted(citation, by));
  const gaps = message.gaps?.map((gap) => Math.max(0, gap - by));
  const [ofThought, ofSpeech] = streaming ? [] : formerPlaces(message, thought, by);
  return {
    thought: compact<MessageItem>({
      kind: 'message',
      id: thoughtId(id),
      role: 'reasoning',
      text: thought,
      startedAt,
      formerly: ofThought,
      ...unfinished,
    }),
    speech: patched(message, { text: parts.speech, citations, gaps, formerly: ofSpeech }),
    scanner,
  };
}

/** Items in which each leading thought is reasoning of its own. */
export function splitItems(
  items: readonly Item[],
  split: (message: MessageItem, parentId?: string) => SplitMessage = splitMessage,
  parentId?: string,
): Item[] {
  const parts: Item[] = [];
  for (const item of items) {
    if (item.kind === 'agent') parts.push({ ...item, items: splitItems(item.items, split, item.id) });
    else if (!isSpeech(item)) parts.push(item);
    else {
      const { thought, speech } = split(item, parentId);
      if (thought) parts.push(thought);
      parts.push(speech);
    }
  }
  return parts;
}

/** For turns that are not built from events. */
export const withThoughts = (turn: Turn): Turn => ({ ...turn, items: splitItems(turn.items) });
