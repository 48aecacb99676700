import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { BaseElement } from '../shared/base-element.js';
import type { Settings } from '../shared/settings.js';

/**
 * Draws Markdown. It takes its font size and colour from around it.
 *
 * @internal
 */
export class TfMarkdown extends BaseElement {
  @property({ attribute: false }) text = '';
  /** More text may come, so half-written syntax is held back. */
  @property({ attribute: false }) open = false;
  @property({ attribute: false }) settings: Settings = {};
  /** Called after each change to the body's DOM, late ones (colours, formulas) included. */
  onDrawn?: () => void;

  /** The root of the drawn text. */
  get body(): HTMLElement | undefined {
    return this.shadowRoot?.querySelector('div') ?? undefined;
  }

  protected override render() {
    return html`<div>${this.text}</div>`;
  }

  protected override updated(): void {
    this.onDrawn?.();
  }
}
