import { css, html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { SlotNames } from '../../controllers/slot-names.js';
import { entriesOf, type Entry } from '../../model/entries.js';
import type { Item } from '../../model/index.js';
import { space } from '../../theme/tokens.js';
import { WorkElement } from '../shared/work-element.js';
import { hostViewFor } from './host-view.js';

/**
 * The rows of a run of work.
 *
 * @internal
 */
export class TfActivityList extends WorkElement {
  static override styles = [
    WorkElement.styles,
    css`
      slot {
        display: block;
        margin-block: ${space(1)};
      }
    `,
  ];

  @property({ attribute: false }) items: readonly Item[] = [];
  /** The rows to draw, when the parent has picked them. Otherwise they come from `items`. */
  @property({ attribute: false }) entries?: readonly Entry[];
  /** The turn is still running. */
  @property({ type: Boolean }) live = false;
  /** The turn was interrupted or failed. */
  @property({ type: Boolean }) stopped = false;
  /** The items are a sub-agent's. */
  @property({ type: Boolean }) nested = false;

  readonly #slots = new SlotNames(this);
  #entries: readonly Entry[] = [];

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const standsAlone = (item: Item) => !!hostViewFor(item, this.settings);
    this.#entries = this.entries ?? entriesOf(this.items, { nested: this.nested, standsAlone });
  }

  protected override render() {
    const slotted = new Set(this.#slots.after('item:'));
    return repeat(
      this.#entries,
      ({ key }) => key,
      (entry) => this.#renderEntry(entry, slotted),
    );
  }

  #renderEntry(entry: Entry, slotted: ReadonlySet<string>) {
    const { turnId, settings, live, stopped } = this;
    if (entry.type === 'exploration') {
      return html`<tf-exploration
        .items=${entry.items}
        .turnId=${turnId}
        .inherited=${settings}
        .live=${live}
        .stopped=${stopped}
      ></tf-exploration>`;
    }
    const { item } = entry;
    if (slotted.has(item.id)) return html`<slot name="item:${item.id}"></slot>`;
    const builtIn = () =>
      item.kind === 'request'
        ? html`<tf-request .item=${item} .turnId=${turnId} .inherited=${settings} .live=${live}></tf-request>`
        : html`<tf-activity-item
            .item=${item}
            .turnId=${turnId}
            .inherited=${settings}
            .live=${live}
            .stopped=${stopped}
            .prominent=${!this.nested && entry.placement === 'persistent'}
          ></tf-activity-item>`;
    const view = hostViewFor(item, settings);
    if (!view) return builtIn();
    return html`<tf-host-view
      .item=${item}
      .view=${view}
      .turnId=${turnId}
      .live=${live}
      .builtIn=${builtIn}
    ></tf-host-view>`;
  }
}
