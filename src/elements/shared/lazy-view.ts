import { html, type CSSResult, type PropertyValues, type ReactiveElement } from 'lit';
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
  view: View | undefined;

  constructor(
    private readonly host: Host,
    private readonly localize: Localize,
    private readonly load: () => Promise<ViewModule<Host>>,
  ) {}

  /** Call it from `scheduleUpdate`, so that `updateComplete` covers the load. */
  whenLoaded(update: () => void): void | Promise<void> {
    const { host } = this;
    if (host.hasUpdated) return update();
    if (modulesByTag.has(host.localName)) {
      this.#create();
      return update();
    }
    return this.load()
      .then(
        (module) => {
          modulesByTag.set(host.localName, module);
          this.#create();
        },
        (error: unknown) => reportToHost(host, { message: `The view of ${host.localName} did not load.` }, error),
      )
      .then(update);
  }

  /** The view, or if it could not be loaded, the element's content as plain text. */
  render(plainText: () => string): unknown {
    return this.view
      ? this.view.render()
      : html`<div .style=${'white-space: pre-wrap; overflow-wrap: anywhere'}>${plainText()}</div>`;
  }

  #create(): void {
    const { styles, View } = modulesByTag.get(this.host.localName) as ViewModule<Host>;
    this.host.shadowRoot!.adoptedStyleSheets.push(...styles.map(({ styleSheet }) => styleSheet!));
    this.view = new View(this.host, this.localize);
  }
}
