import { html, nothing, type CSSResult, type PropertyValues, type ReactiveElement } from 'lit';
import type { Localize } from '../../controllers/localize.js';
import { reportToHost } from './report.js';
import type { Settings } from './settings.js';

/** What draws an element, in a module that is loaded when the first such element is drawn. */
export interface View {
  willUpdate?(changed: PropertyValues, settings?: Settings): void;
  render(): unknown;
}

export interface ViewModule<Host> {
  readonly styles: readonly CSSResult[];
  readonly View: new (host: Host, localize: Localize) => View;
}

const modulesByTag = new Map<string, unknown>();

/** Keeps a view that many pages never show out of the first load. */
export class LazyView<Host extends ReactiveElement> {
  #view: View | undefined;
  #failed = false;

  constructor(
    private readonly host: Host,
    private readonly localize: Localize,
    private readonly load: () => Promise<ViewModule<Host>>,
  ) {}

  get view(): View | undefined {
    const module = modulesByTag.get(this.host.localName) as ViewModule<Host> | undefined;
    if (this.#view || this.#failed || !module) return this.#view;
    this.host.shadowRoot!.adoptedStyleSheets.push(...module.styles.map(({ styleSheet }) => styleSheet!));
    return (this.#view = new module.View(this.host, this.localize));
  }

  /** It draws nothing yet. */
  get loading(): boolean {
    return !this.#failed && !modulesByTag.has(this.host.localName);
  }

  /** Call it from `scheduleUpdate`, so that `updateComplete` covers the load. */
  whenLoaded(update: () => void): void | Promise<void> {
    if (!this.loading) return update();
    const { host } = this;
    const fail = (error: unknown) => {
      this.#failed = true;
      reportToHost(host, { message: `The view of ${host.localName} did not load.` }, error);
    };
    return this.load()
      .then((module) => modulesByTag.set(host.localName, module), fail)
      .then(() => {
        // A list draws its rows at once to measure them, which may have used up the update.
        host.requestUpdate();
        update();
      });
  }

  /** The view, or if it could not be loaded, the element's content as plain text. */
  render(plainText: () => string): unknown {
    if (!this.#failed) return this.view?.render() ?? nothing;
    return html`<div .style=${'white-space: pre-wrap; overflow-wrap: anywhere'}>${plainText()}</div>`;
  }
}
