import { css, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { SlotNames } from '../../controllers/slot-names.js';
import { TurnAnnouncer } from '../../controllers/turn-announcer.js';
import { FoldState } from '../../model/fold-state.js';
import type { Turn } from '../../model/index.js';
import { space, token } from '../../theme/tokens.js';
import { ConfigurableElement } from '../shared/configurable-element.js';
import type { Settings } from '../shared/settings.js';
import type { Access, RevealTarget } from '../shared/thread-tool.js';

/** Lists turns and follows the end. */
export class ThreadReader extends ConfigurableElement {
  static override styles = [
    ConfigurableElement.styles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      .scroller {
        flex: 1 1 auto;
        min-block-size: 0;
        overflow-y: auto;
      }
      .column {
        display: grid;
        gap: ${space(6)};
        box-sizing: content-box;
        max-inline-size: ${token.columnWidth};
        margin-inline: auto;
        padding: ${space(4)};
      }
    `,
  ];

  /** The thread, oldest first. */
  @property({ attribute: false }) turns: readonly Turn[] = [];
  /** Whether the source can be read. */
  @property() access: Access = 'available';
  /** Earlier turns exist that are not loaded. */
  @property({ attribute: 'has-earlier', type: Boolean }) hasEarlier = false;

  protected override readonly defaults: Settings = { folds: new FoldState() };
  readonly #slots = new SlotNames(this);
  readonly #announcer = new TurnAnnouncer(this.localize);
  #following = true;
  #resizes: ResizeObserver | undefined;

  /** The turns that the reader may see, sound at least in their ids. */
  protected get readableTurns(): readonly Turn[] {
    return this.access === 'revoked' ? [] : this.turns;
  }

  /** Scrolls to a place. Resolves to whether it was found. */
  async reveal({ turnId }: RevealTarget): Promise<boolean> {
    await this.updateComplete;
    const element = [...this.renderRoot.querySelectorAll('tf-turn')].find(({ turn }) => turn?.id === turnId);
    element?.scrollIntoView();
    return !!element;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('turns')) this.#announcer.follow(this.readableTurns.at(-1));
    const scroller = this.renderRoot.querySelector('.scroller')!;
    this.#resizes ??= new ResizeObserver(() => {
      if (this.#following) scroller.scrollTop = scroller.scrollHeight;
    });
    this.#resizes.observe(scroller.firstElementChild!);
  }

  #onScroll({ target }: Event): void {
    const { scrollHeight, scrollTop, clientHeight } = target as Element;
    this.#following = scrollHeight - scrollTop - clientHeight < 50;
  }

  /** Tools that stay in view above the turns. */
  protected renderAbove(): unknown {
    return nothing;
  }

  /** Tools that stay in view below the turns, and never cover the last one. */
  protected renderBelow(): unknown {
    return nothing;
  }

  protected override render() {
    const turns = repeat(
      this.readableTurns,
      ({ id }) => id,
      (turn) =>
        html`<tf-turn .turn=${turn} .inherited=${this.settings}>${this.#slots.forward(`item:${turn.id}:`)}</tf-turn>`,
    );
    return html`${this.renderAbove()}
      <div class="scroller" tabindex="0" @scroll=${this.#onScroll}><div class="column">${turns}</div></div>
      ${this.renderBelow()}`;
  }
}
