import { LitElement, type CSSResultGroup } from 'lit';
import { Localize } from '../../controllers/localize.js';
import { baseStyles } from '../../theme/base.styles.js';

/** What every Turnfold element has: the base styles, its language and custom states. */
export class BaseElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  protected readonly localize = new Localize(this);
  #internals: ElementInternals | undefined;

  /** Sets a state for `:state(name)`. */
  protected toggleState(name: string, on: boolean): void {
    if (on) (this.#internals ??= this.attachInternals()).states.add(name);
    else this.#internals?.states.delete(name);
  }
}
