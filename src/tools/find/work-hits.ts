import { liveRange } from '../../text/dom/body-map.js';
import { pointIn, positionIn } from '../../text/dom/drawn-lines.js';
import type { Finder, Hit } from '../../text/find.js';
import type { LinePosition } from '../../text/lines.js';
import { Paint } from '../../thread/paint.js';
import type { Thread } from '../../thread/thread.js';
import type { TfTurn } from '../../turn/turn.js';
import { drawnHits } from '../../text/dom/drawn-hits.js';
import { DrawnWork, type Drawing } from './drawn-work.js';
import { revealWork } from './reveal-work.js';
import { isWork, type Source, type WorkText } from './sources.js';

const CHANGES = { childList: true, characterData: true, subtree: true };

const hasLines = (drawing: Drawing, { type }: WorkText) =>
  'terminal' in drawing || ('diff' in drawing && type === 'diff');

function isNearView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > -innerHeight && top < 2 * innerHeight;
}

const groupings = new WeakMap<readonly Source[], Map<string, WorkText[]>>();

/** By turn id. It is asked for in each frame of a scroll, while the hits stay as they are. */
function workByTurn(sources: readonly Source[]): ReadonlyMap<string, readonly WorkText[]> {
  if (!groupings.has(sources)) {
    const byTurn = new Map<string, WorkText[]>();
    for (const source of sources.filter(isWork))
      if (!byTurn.get(source.turnId)?.push(source)) byTurn.set(source.turnId, [source]);
    groupings.set(sources, byTurn);
  }
  return groupings.get(sources)!;
}

/** Reveals and paints the hits outside messages. Rows and lines come and go as the reader scrolls, so it watches them. */
export class WorkHits {
  /** The current hit, if it is in work that is drawn. */
  currentRange: AbstractRange | undefined;
  readonly #matches = new Paint<Node>('tf-match');
  readonly #current = new Paint<'current'>('tf-current-match');
  readonly #observer = new MutationObserver(() => this.paintSoon());
  readonly #listening = new AbortController();
  /** What a box answered for the hit that was last revealed. Its lines outlast their nodes. */
  #revealed: { hit: Hit<Source>; range: Range; lines: LinePosition[] | undefined } | undefined;
  #frame = 0;

  constructor(
    private readonly thread: Thread,
    private readonly finder: Finder<Source>,
  ) {
    document.addEventListener('scroll', this.paintSoon, { capture: true, signal: this.#listening.signal });
  }

  stop(): void {
    this.#listening.abort();
    cancelAnimationFrame(this.#frame);
    this.#clear();
  }

  async reveal(hit: Hit<Source>, source: WorkText): Promise<void> {
    const isWanted = () => !this.#listening.signal.aborted && this.#isCurrent(hit);
    const range = await revealWork(this.thread, { ...hit, source }, this.finder.pattern, isWanted);
    if (!isWanted()) return;
    const box = range?.startContainer.parentElement?.closest('[data-line]')?.parentElement;
    const lines = box && [
      positionIn(box, range!.startContainer, range!.startOffset, 'start'),
      positionIn(box, range!.endContainer, range!.endOffset, 'end'),
    ];
    this.#revealed = range && { hit, range, lines: lines ?? undefined };
    this.#paint();
  }

  readonly paintSoon = (): void => {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  };

  #isCurrent({ source, start, end }: Hit<Source>): boolean {
    const { current } = this.finder;
    return current?.source.key === source.key && current.start === start && current.end === end;
  }

  #clear(): void {
    this.#observer.disconnect();
    this.#matches.clear();
    this.#current.clear();
    this.currentRange = undefined;
  }

  #watch(node: Node | null | undefined): void {
    if (node) this.#observer.observe(node, CHANGES);
  }

  #paint(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#clear();
    const byTurn = workByTurn(this.finder.sourcesWithHits);
    if (!byTurn.size) return;
    const { container, turnElements } = this.thread;
    this.#watch(container.shadowRoot ?? container);
    for (const turn of turnElements) {
      const sources = byTurn.get(`${turn.turn?.id}`);
      // A host's own list may draw thousands of turns, and is not scrolled out of the document's hearing.
      if (sources && (!container.contains(turn) || isNearView(turn))) this.#paintTurn(turn, sources);
    }
    this.#current.set('current', this.currentRange ? [this.currentRange] : []);
  }

  #paintTurn(turn: TfTurn, sources: readonly WorkText[]): void {
    const work = new DrawnWork(turn);
    const { pattern, current } = this.finder;
    for (const element of [turn, ...work.elements]) this.#watch(element.shadowRoot);
    for (const source of sources) {
      if (source.owner === 'changes') this.#watch(work.rowOf(source)?.shadowRoot);
      const drawing = work.drawingOf(source);
      if (drawing && 'diff' in drawing) this.#watch(drawing.diff.shadowRoot);
      if (!drawing?.holder) continue;
      const { holder } = drawing;
      if (holder instanceof ShadowRoot) this.#watch(holder);
      const parts = hasLines(drawing, source) ? [...holder.querySelectorAll('[data-line]')] : [holder];
      const ranges = parts.flatMap((part) => drawnHits(part, pattern));
      this.#matches.set(holder, ranges);
      if (current?.source.key !== source.key) continue;
      const isBox = 'json' in drawing || hasLines(drawing, source);
      this.currentRange = isBox ? this.#revealedRange(holder) : (ranges[current.index] ?? ranges[0]);
    }
  }

  #revealedRange(holder: ParentNode): Range | undefined {
    if (!this.#revealed || !this.#isCurrent(this.#revealed.hit)) return undefined;
    const { range, lines } = this.#revealed;
    if (!lines) return range;
    const [start, end] = lines.map(({ line, column }) => {
      const element = holder.querySelector(`[data-line="${line}"]`);
      return element && pointIn(element, column);
    });
    if (!start || !end) return undefined;
    const [[startContainer, startOffset], [endContainer, endOffset]] = [start, end];
    return liveRange(new StaticRange({ startContainer, startOffset, endContainer, endOffset }));
  }
}
