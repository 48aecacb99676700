import type { Citation, MessageItem } from '../../model/index.js';
import { hasText, isAside, isSpeech } from '../../model/predicates.js';
import { distinctCitations, placeCitations } from '../kit/citations.js';
import { phaseOf } from '../kit/content.js';
import { nameByMarkers } from '../kit/markers.js';
import type { OfType } from '../kit/shape.js';
import type { TurnWriter } from '../kit/turn-writer.js';
import { asNumber } from '../kit/untrusted.js';
import { anthropicIn, openaiIn } from './metadata.js';
import type { Chunk, TextCitation } from './protocol.js';
import type { Steps } from './steps.js';

type TextChunk = OfType<Chunk, `${'text' | 'reasoning'}-${'start' | 'delta' | 'end'}`>;

/** Words that only announce a call are shorter than this. */
const ANSWER_LENGTH = 200;

interface OpenPart {
  itemId: string;
  /** Where the part starts in its message. */
  base: number;
  /** The message right before it, which it may turn out to continue. */
  readonly follows?: string;
}

/** Providers pass their own offsets on, and those that have any count code points. */
function citationsOf(citations: readonly TextCitation[], text: string, base: number): Citation[] {
  const given = citations.map(({ source: { id, url, title, providerMetadata }, startIndex, endIndex, citedText }) => {
    const end = (endIndex ?? asNumber(openaiIn(providerMetadata)?.index)) || undefined;
    return { id, url, title, quote: citedText, start: startIndex, end };
  });
  // Anthropic gives each cited passage a part of its own.
  return placeCitations(given, text, 'code-point', base).map((citation) =>
    citation.end === undefined && citation.quote ? { ...citation, start: base, end: base + text.length } : citation,
  );
}

/** One turn's text and reasoning, and their sources. */
export class Texts {
  readonly #open = new Map<string, OpenPart>();
  /** The sources of each message as they were given. Their ids count only where its whole text names them. */
  readonly #cited = new Map<string, Citation[]>();
  /** Sources that came before their text. */
  #sources: Citation[] = [];
  #lastId: string | undefined;

  constructor(
    private readonly out: TurnWriter,
    private readonly steps: Steps,
  ) {}

  write(chunk: TextChunk): void {
    const { out } = this;
    const key = `${chunk.type.startsWith('text')} ${chunk.id}`;
    const ends = chunk.type === 'text-end' || chunk.type === 'reasoning-end';
    let part = chunk.type === 'text-start' || chunk.type === 'reasoning-start' ? undefined : this.#open.get(key);
    if (!part && ends) return;
    if (!part) this.#open.set(key, (part = this.#start(chunk)));
    const item = out.get(part.itemId);
    if (chunk.providerMetadata) {
      const phase = phaseOf(openaiIn(chunk.providerMetadata)?.phase);
      if (phase && isSpeech(item)) out.update(item.id, { phase });
      this.steps.describe(part.itemId, chunk.providerMetadata);
    }
    if ('delta' in chunk) {
      // A stream that was resumed goes on with the text that it broke off in.
      if (item?.kind === 'message' && item.cutOff && out.running)
        out.update(item.id, { streaming: true, cutOff: undefined });
      if (item?.kind === 'notice') out.update(item.id, { detail: (item.detail ?? '') + chunk.delta || undefined });
      else out.append(part.itemId, chunk.delta);
    } else if (ends) {
      this.#open.delete(key);
      if (item?.kind === 'notice') return out.update(item.id, { status: 'completed' });
      if (isSpeech(item)) this.#endText(item, part, ('citations' in chunk && chunk.citations) || []);
      out.seal(part.itemId);
    }
  }

  addSource(source: Citation): void {
    if (this.#lastId && this.steps.lastId === this.#lastId) this.#cite(this.#lastId, [source]);
    else this.#sources.push(source);
  }

  /** Forgets what belonged to items that were taken back. */
  reset(ids: readonly string[]): void {
    this.#open.clear();
    this.#sources = [];
    for (const id of ids) this.#cited.delete(id);
  }

  /** Marks text that was the last thing written as ended early. */
  cut(): void {
    if (this.steps.lastId === this.#lastId) this.out.update(this.#lastId, { cutOff: true });
  }

  /** No more text follows for now. Sources that are left go to the last text or, if the turn `ends` without, to a row. */
  flush(ends: boolean): void {
    if (!this.#sources.length) return;
    if (this.out.inLastTurn(this.#lastId)) this.#cite(this.#lastId!, this.#sources.splice(0));
    else if (ends) {
      const results = distinctCitations(nameByMarkers(this.#sources.splice(0), ''));
      this.steps.add({ kind: 'web-search', id: 'sources', status: 'completed', results });
    }
  }

  /** Some providers report their searches after the text, and some apps close with a tool. The text is still the answer. */
  labelAnswer(): void {
    const message = this.out.inLastTurn(this.#lastId) && this.out.get(this.#lastId);
    if (!message || !isSpeech(message) || message.phase || !hasText(message)) return;
    const followed = this.out.items.findLast((item) => !isAside(item))?.kind === 'tool';
    if (followed && (message.citations || message.text.length > ANSWER_LENGTH))
      this.out.update(message.id, { phase: 'final_answer' });
  }

  #start({ type, providerMetadata }: TextChunk): OpenPart {
    const { out, steps } = this;
    const blank = { kind: 'message', text: '', streaming: true } as const;
    if (type.startsWith('reasoning'))
      return { itemId: steps.add({ ...blank, id: 'reasoning', role: 'reasoning' }), base: 0 };
    if (anthropicIn(providerMetadata).type === 'compaction')
      return { itemId: steps.add({ kind: 'notice', id: 'text', type: 'compaction', status: 'running' }), base: 0 };

    // Providers split one answer wherever a citation starts or ends. OpenAI alone marks separate messages.
    const openai = openaiIn(providerMetadata);
    const last = steps.lastId === this.#lastId && !openai ? out.get(this.#lastId) : undefined;
    const previous = isSpeech(last) && !last.streaming && !last.phase ? last : undefined;
    let part: OpenPart;
    if (previous && this.#cited.size) part = this.#reopen(previous);
    else {
      const itemId = steps.add({ ...blank, id: 'text', role: 'assistant', phase: phaseOf(openai?.phase) });
      part = { itemId, base: 0, follows: previous?.id };
    }
    this.#cite((this.#lastId = part.itemId), this.#sources.splice(0));
    return part;
  }

  #reopen({ id, text }: MessageItem): OpenPart {
    this.out.update(id, { streaming: true });
    return { itemId: id, base: text.length };
  }

  #endText(message: MessageItem, part: OpenPart, citations: readonly TextCitation[]): void {
    const { out, steps } = this;
    const text = citations.length ? message.text.slice(part.base) : '';
    const previous = out.get(part.follows);
    // Only now does it show that the answer was split for this citation.
    if (text && isSpeech(previous) && steps.lastId === message.id) {
      steps.retire(message.id);
      out.update(previous.id, {
        formerly: [
          { id: previous.id, start: 0 },
          { id: message.id, start: previous.text.length },
        ],
      });
      Object.assign(part, this.#reopen(previous));
      out.append(previous.id, text);
      steps.describe(previous.id, message.metadata);
      this.#lastId = steps.lastId = previous.id;
      this.#cite(previous.id, this.#cited.get(message.id) ?? []);
      this.#cited.delete(message.id);
    }
    const placed = citations.length ? citationsOf(citations, text, part.base) : [];
    // A marker that has come since may name a source.
    this.#cite(part.itemId, placed, true);
  }

  #cite(id: string, more: readonly Citation[], again = false): void {
    const message = this.out.get(id);
    if (!isSpeech(message) || !(more.length || (again && this.#cited.has(id)))) return;
    const all = [...(this.#cited.get(id) ?? []), ...more];
    this.#cited.set(id, all);
    this.out.update(id, { citations: distinctCitations(nameByMarkers(all, message.text)) });
  }
}
