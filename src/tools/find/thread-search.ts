import type { MessageView } from '../../thread/message-view.js';
import { Sight } from './sight.js';
import { bodyMapOf, viewKey, viewOf } from '../passages/thread-messages.js';
import { Paint } from '../../thread/paint.js';
import { Finder, type Place } from '../../text/find.js';
import { hitsIn, patternOf } from '../../text/find-pattern.js';
import { SlicedJob } from '../../ui/sliced-job.js';
import { liveRange, type BodyMap } from '../../text/dom/body-map.js';
import { reveal } from '../../thread/reveal.js';
import { shownBlocks } from './shown-blocks.js';
import { SourceList } from './source-list.js';
import { isMessage, type Source } from './sources.js';
import { WorkHits } from './work-hits.js';
import type { FindOptions } from '../../ui/find-controls.js';
import type { Thread } from '../../thread/thread.js';

/** While text streams, it is searched again this often. */
const REFRESH_MS = 150;

/** Keeps a search in step with a thread: it indexes between tasks, and paints the hits in what is drawn. */
export class ThreadSearch {
  readonly finder = new Finder<Source>(shownBlocks);
  /** The thread has not yet been searched through for this query. */
  indexing = false;

  readonly #matches = new Paint<MessageView>('tf-match');
  readonly #current = new Paint<'current'>('tf-current-match');
  #painted = new WeakMap<MessageView, { map: BodyMap; pattern: RegExp | undefined }>();
  #workHits: WorkHits | undefined;
  /** Steps back wait for the count, since the hit before the first is the last of all. */
  #stepsBack = 0;
  #sight: Sight | undefined;
  #unsubscribe: (() => void) | undefined;
  readonly #job = new SlicedJob(
    () => this.#index(),
    () => this.#afterSlice(),
  );
  #sources = new SourceList();
  #outdated = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly thread: Thread,
    private readonly onChange: () => void,
  ) {}

  start(): void {
    if (this.#sight) return;
    this.indexing = this.#outdated = true;
    this.#workHits = new WorkHits(this.thread, this.finder);
    this.#sight = new Sight(this.thread, (view) => this.#paintView(view));
    this.#unsubscribe = this.thread.watch((view) => {
      if (view && !(view.message?.streaming && this.thread.views.has(view))) this.#paint([view]);
      this.#outdated = true;
      this.#timer ??= setTimeout(this.#job.run, REFRESH_MS);
    });
    this.#job.runSoon();
  }

  /** The index is let go, since it may hold a copy of every log. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#job.stop();
    this.#unsubscribe?.();
    this.#sight?.stop();
    this.#matches.clear();
    this.#current.clear();
    this.#painted = new WeakMap();
    this.#workHits?.stop();
    this.finder.setSources([]);
    this.#sources = new SourceList();
    this.#workHits = this.#sight = this.#timer = undefined;
  }

  search(query: string, options: FindOptions, from?: Place): void {
    this.finder.search(patternOf(query, options), from, options.messagesOnly ? isMessage : undefined);
    this.indexing = true;
    this.#stepsBack = 0;
    this.#job.run();
  }

  step(direction: 1 | -1): void {
    if (direction < 0 && this.indexing) this.#stepsBack++;
    else this.finder.step(direction);
    this.#show();
  }

  /** Whether the current hit is the one that the reader asked for. */
  get hasArrived(): boolean {
    return !this.indexing || (!this.#stepsBack && !!this.finder.current);
  }

  get hitsByTurn(): ReadonlyMap<string, number> {
    const { finder } = this;
    const counts = new Map<string, number>();
    for (const { turnId, key } of finder.sourcesWithHits)
      counts.set(turnId, (counts.get(turnId) ?? 0) + finder.countIn(key));
    return counts;
  }

  /** Undefined unless the current hit is drawn. */
  get currentRange(): Range | undefined {
    const hit = this.finder.current;
    if (!hit) return undefined;
    const [view, inWork] = [viewOf(this.thread, hit.source.key), this.#workHits?.currentRange];
    return isMessage(hit.source) ? view && bodyMapOf(view).rangeOf(hit) : inWork && liveRange(inWork);
  }

  async revealCurrent(): Promise<void> {
    const hit = this.finder.current;
    if (!hit) return;
    const { source, start, end } = hit;
    if (!isMessage(source)) return this.#workHits?.reveal(hit, source);
    await reveal(this.thread, {
      turnId: source.turnId,
      itemId: source.message.id,
      range: { start, end },
      flash: false,
    });
  }

  #afterSlice(): void {
    const { isRunning } = this.#job;
    this.indexing &&= isRunning;
    for (; this.#stepsBack && !this.indexing; this.#stepsBack--) this.finder.step(-1);
    clearTimeout(this.#timer);
    this.#timer = this.#outdated && !isRunning ? setTimeout(this.#job.run, REFRESH_MS) : undefined;
    this.#show();
  }

  *#index(): Generator<void> {
    if (this.#outdated) {
      this.#outdated = false;
      this.finder.setSources(yield* this.#sources.read(this.thread));
    }
    yield* this.finder.readAll();
  }

  #show(): void {
    if (this.#sight) this.#paint(this.thread.views);
    this.#workHits?.paintSoon();
    this.onChange();
  }

  #paint(views: Iterable<MessageView>): void {
    for (const view of views) this.#paintView(view);
    const { current } = this.finder;
    const view = current && viewOf(this.thread, current.source.key);
    this.#current.set('current', view ? bodyMapOf(view).rangesOf(current) : []);
  }

  #paintView(view: MessageView): void {
    const hasHits = this.thread.views.has(view) && this.finder.countIn(viewKey(view)) > 0;
    if (!hasHits) this.#sight?.forget(view);
    if (!hasHits || !this.#sight?.allows(view)) {
      this.#painted.delete(view);
      return this.#matches.set(view, []);
    }
    const [map, { pattern }, painted] = [bodyMapOf(view), this.finder, this.#painted.get(view)];
    if (painted?.map === map && painted.pattern === pattern) return;
    this.#painted.set(view, { map, pattern });
    this.#matches.set(
      view,
      hitsIn(map.text, pattern).flatMap((hit) => map.rangesOf(hit)),
    );
  }
}
