import { html, nothing, type CSSResult } from 'lit';
import { adoptOnce } from '../theme/adopt.js';
import type { Chunk } from './chunk.js';
import { Lazy, type LazyHost } from './lazy.js';
import type { Localize } from './localize.js';
import { composedContains } from './composed-tree.js';

/** A module that draws one kind of element. */
export interface ViewModule<Host, View> {
  readonly styles: readonly CSSResult[];
  readonly View: new (host: Host, localize: Localize) => View;
}

/** Most loads are over before anyone could read a word about them. */
const UNMENTIONED_MS = 200;

const waiting = new Map<LazyHost, Promise<unknown>>();

/** The views that an element, or those inside it, are waiting for. Each resolves when its load ends. */
export const loadsInside = (element: Element): Promise<unknown>[] =>
  [...waiting].flatMap(([host, load]) =>
    composedContains(element, host) ? load.then(() => host !== element && host.updateComplete) : [],
  );

/** Keeps what draws an element out of the first load, since many pages never show it. */
export class LazyView<Host extends LazyHost, View> {
  readonly #lazy: Lazy<ViewModule<Host, View>>;
  #view: View | undefined;
  /** Undefined until it first stands in for the view. */
  #isSlow: boolean | undefined;

  constructor(
    private readonly host: Host,
    chunk: Chunk<ViewModule<Host, View>>,
  ) {
    this.#lazy = new Lazy(host, chunk);
  }

  get view(): View | undefined {
    const module = this.#view ? undefined : this.#lazy.need();
    if (!module) {
      const { host } = this;
      const { chunk } = this.#lazy;
      if (chunk.status === 'loading' && !waiting.has(host))
        waiting.set(
          host,
          chunk.load().then(() => waiting.delete(host)),
        );
      return this.#view;
    }
    adoptOnce(this.host.shadowRoot!, module.styles);
    return (this.#view = new module.View(this.host, this.host.localize));
  }

  get isLoading(): boolean {
    return this.#lazy.wanted && this.#lazy.chunk.status === 'loading';
  }

  /** For a view that nothing stands in for: says that it did not load, if so, with Retry. */
  renderFailure(text: string): unknown {
    return this.#lazy.failed ? this.#lazy.renderStatus(text) : nothing;
  }

  /** The view, or if it does not load, the content as plain text. With `atOnce`, that also stands in while it loads. */
  render(this: LazyView<Host, View & { render(): unknown }>, plainText: () => string, atOnce = false): unknown {
    if (this.view) return this.view.render();
    if (this.#isSlow === undefined) {
      this.#isSlow = false;
      setTimeout(() => {
        this.#isSlow = true;
        if (!this.#view) this.host.requestUpdate();
      }, UNMENTIONED_MS);
    }
    const { failed } = this.#lazy;
    const plain =
      atOnce || failed ? html`<div class="plain-view" dir="auto" tabindex="0">${plainText()}</div>` : nothing;
    return [plain, this.#isSlow || failed ? this.#lazy.renderStatus() : nothing];
  }
}
