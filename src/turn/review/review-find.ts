import { html, nothing, type ReactiveControllerHost } from 'lit';
import { diffBlocks } from '../../content/diff/diff-blocks.js';
import type { FileLines } from '../../content/diff/file-lines.js';
import { formatNumber } from '../../i18n/format.js';
import { drawnHits } from '../../text/dom/drawn-hits.js';
import { pointIn } from '../../text/dom/drawn-lines.js';
import { patternOf, type MatchOptions } from '../../text/find-pattern.js';
import { Finder, type Hit, type Searchable } from '../../text/find.js';
import { SlicedJob } from '../../ui/sliced-job.js';
import { chevronDownIcon, chevronUpIcon, closeIcon } from '../../theme/icons.js';
import { Paint } from '../../thread/paint.js';
import { announce } from '../../ui/announce.js';
import { renderOptions, renderQuery } from '../../ui/find-controls.js';
import { iconButton } from '../../ui/icon-button.js';
import { isComposing } from '../../ui/input/composing.js';
import type { Localize } from '../../ui/localize.js';
import { drawNow } from '../../ui/scrolling/draw-now.js';
import type { ReviewedFile } from './reviewed-file.js';

type Host = ReactiveControllerHost & HTMLElement & { readonly localize: Localize };

const endsOf = ({ position, start, end }: Hit<Searchable>) =>
  [position, { ...position, column: position.column + end - start }] as const;

/** Finds text in the lines of all the files of a review. The thread's own find bar lies behind the dialog. */
export class ReviewFind {
  isOpen = false;
  /** A source's key is the index of its file. */
  readonly #finder = new Finder<Searchable>(({ text }) => diffBlocks(text));
  readonly #matches = new Paint<'lines'>('tf-match');
  readonly #current = new Paint<'lines'>('tf-current-match');
  readonly #redrawn = new MutationObserver(() => this.#paint());
  #query = '';
  #options: MatchOptions = {};
  #shown: { readonly index: number; readonly lines: FileLines } | undefined;
  readonly #job = new SlicedJob(
    () => this.#finder.readAll(),
    () => this.#afterSlice(),
  );
  /** The first hit is to be shown once the search ends. */
  #reveals = false;

  /** @param show Draws the file at an index. */
  constructor(
    private readonly host: Host,
    private readonly show: (index: number) => void,
  ) {}

  readonly open = (): void => {
    this.isOpen = true;
    this.host.requestUpdate();
    drawNow(this.host);
    const field = this.host.shadowRoot!.querySelector<HTMLInputElement>('.find input')!;
    field.focus();
    field.select();
  };

  readonly close = (): void => {
    this.#job.stop();
    [this.isOpen, this.#shown] = [false, undefined];
    this.#redrawn.disconnect();
    this.#finder.setSources([]);
    this.#paint();
    this.host.requestUpdate();
  };

  /** Call it after each render, with the lines of the file that is shown. */
  updated(files: readonly ReviewedFile[], index: number, lines: FileLines): void {
    if (!this.isOpen) return;
    this.#shown = { index, lines };
    this.#redrawn.disconnect();
    this.#redrawn.observe(lines.box.scroller, { childList: true, subtree: true });
    this.#finder.setSources(files.map(({ diff }, at) => ({ key: `${at}`, text: diff })));
    if (!this.#job.isRunning && this.#finder.readNext()) this.#searchOn(false);
    this.#paint();
  }

  #search(query: string, options: MatchOptions): void {
    [this.#query, this.#options] = [query, options];
    const key = `${this.#shown?.index}`;
    const { source, start = 0 } = this.#finder.current ?? {};
    this.#finder.search(patternOf(query, options), { key, start: source?.key === key ? start : 0 });
    this.#searchOn(true);
  }

  #searchOn(reveals: boolean): void {
    this.#reveals = reveals;
    this.#job.runSoon();
  }

  #afterSlice(): void {
    this.host.requestUpdate();
    if (this.#reveals && !this.#job.isRunning) this.#reveal();
  }

  #step(direction: 1 | -1): void {
    // The first hit is still to be shown.
    if (this.#job.isRunning) return this.#searchOn(true);
    this.#finder.step(direction);
    this.#reveal();
  }

  #reveal(): void {
    const hit = this.#finder.current;
    if (hit) {
      this.show(Number(hit.source.key));
      this.#shown!.lines.reveal(...endsOf(hit));
      this.#paint();
    }
    if (this.#status) announce([this.#status, hit?.context].filter(Boolean).join('. '), this.host.localize.locale);
  }

  #paint(): void {
    const { pattern, current } = this.#finder;
    const { index, lines } = this.#shown ?? {};
    const code = pattern ? [...(lines?.box.scroller.querySelectorAll('.code') ?? [])] : [];
    this.#matches.set(
      'lines',
      code.flatMap((line) => drawnHits(line, pattern)),
    );
    const [start, end] = (lines && current?.source.key === `${index}` ? endsOf(current) : []).map((place) => {
      const { line, column } = lines!.positionOf(place);
      const row = lines!.box.window.lines.at(line);
      return row && pointIn(row, column);
    });
    const range = start &&
      end && { startContainer: start[0], startOffset: start[1], endContainer: end[0], endOffset: end[1] };
    this.#current.set('lines', range ? [new StaticRange(range)] : []);
  }

  get #status(): string {
    const { pattern, current, total } = this.#finder;
    const { strings, locale } = this.host.localize;
    if (!pattern) return '';
    if (current) return strings.find.position(formatNumber(current.number, locale), formatNumber(total, locale));
    return this.#job.isRunning ? strings.find.searching : strings.find.none;
  }

  readonly #onKeydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    this.#step(event.shiftKey ? -1 : 1);
  };

  render() {
    if (!this.isOpen) return nothing;
    const { find: strings, selection } = this.host.localize.strings;
    const isIdle = !this.#finder.total;
    return html`<div class="find chrome" part="review-find" role="search" aria-label=${selection.find}>
      ${renderQuery({ label: selection.find, describedBy: 'found', query: this.#query, onQuery: (query) => this.#search(query, this.#options), onKeydown: this.#onKeydown })}
      <span id="found">${this.#status}</span>
      <span class="controls">
        ${renderOptions(this.#options, strings, (options) => this.#search(this.#query, options), ['matchCase', 'wholeWord'])}
        ${iconButton(strings.previous, chevronUpIcon, () => this.#step(-1), isIdle)}
        ${iconButton(strings.next, chevronDownIcon, () => this.#step(1), isIdle)}
        ${iconButton(strings.close, closeIcon, this.close)}
      </span>
    </div>`;
  }
}
