import { html } from 'lit';
import { expect, userEvent, waitFor } from 'storybook/test';
import '../../src/define/multi-select-footer.js';
import '../../src/define/turn.js';
import { token } from '../../src/theme/tokens.js';
import { button, deep, deepAll } from '../support/deep.js';
import { shows } from '../support/play.js';
import { scriptedHost, sharingScope, sharingTurns } from '../support/sharing-host.js';
import { answer, at, prompt, turn } from '../support/turns.js';

export default {
  title: 'Elements/Multi-select footer',
  component: 'tf-multi-select-footer',
  parameters: { fill: true },
  args: { rows: sharingTurns.map((turn) => ({ turn, scope: sharingScope })), script: {} },
  render: ({ rows, script, actions, menuActions, selectionLimit, describeScope }) => {
    const host = scriptedHost(script);
    return html`<div style="display: flex; flex-direction: column; height: 100vh; overflow: auto">
      <p style="margin: 0; padding: 0.5rem 1rem; font-size: 0.75rem; color: ${token.colorMuted}">
        Scripted host: nothing leaves this page.
      </p>
      <div id="thread" style="flex: 1">
        <div style="display: grid; gap: 1.5rem; max-width: 44rem; margin: auto; padding: 1rem">
          ${rows.map(({ turn, scope }) => html`<tf-turn .turn=${turn} .scope=${scope} playback="skip"></tf-turn>`)}
        </div>
      </div>
      <tf-multi-select-footer
        for="thread"
        source-name="Codex"
        thread-title="Coupon is one cent off"
        .actions=${actions}
        .menuActions=${menuActions}
        .selectionLimit=${selectionLimit}
        .describeScope=${describeScope}
        @tf-share=${host.share}
        @tf-forward-targets=${host.targets}
        @tf-forward=${host.forward}
      ></tf-multi-select-footer>
    </div>`;
  },
};

const found = (get) => waitFor(() => get() ?? expect.fail(`Not found: ${get}`), { timeout: 15_000 });
const footerOf = (canvas) => deep(canvas, 'tf-multi-select-footer');
/** Presses the nth match. It goes by structure, so the stories play in every language. */
const press =
  (selector, nth = 0) =>
  async ({ canvasElement }) =>
    userEvent.click(await found(() => deepAll(canvasElement, selector).at(nth)));
const inTurn =
  (...steps) =>
  async (context) => {
    for (const step of steps) await step(context);
  };
/** In English it also checks the words. */
const says = (text) => (context) => (context.globals.lang === 'en' ? shows(text)(context) : undefined);

const openMenu = inTurn(press('.more', 1), ({ canvasElement }) => found(() => deep(canvasElement, ':popover-open')));
const selectTwo = inTurn(openMenu, press('[role=menuitem]', 1), press('.pick input', 0), says('2 selected'));
const selectAll = inTurn(selectTwo, press('.all'));
const copyLink = inTurn(selectTwo, press('[data-action=copy-link]'));
const openForward = inTurn(press('[data-action=forward]'), ({ canvasElement }) =>
  found(() => deep(canvasElement, 'dialog[open]')),
);
const chooseThree = inTurn(selectTwo, openForward, ...[0, 1, 2].map((nth) => press('.target input', nth)));
const send = inTurn(chooseThree, press('dialog .primary'));

const editAnswer = ({ canvasElement }) => {
  const element = deep(canvasElement, 'tf-turn');
  const { items } = element.turn;
  element.turn = { ...element.turn, items: items.with(-1, { ...items.at(-1), text: 'The total is now rounded.' }) };
};

const exportAction = { id: 'export', label: 'Export', icon: 'M8 2.5v8M5 7.5l3 3 3-3M3 13.5h10' };
const oneTurn = (status, items, scope = sharingScope) => ({ turn: turn(status, items, { id: 't3' }), scope });
const rowsWith = (row) => [{ turn: sharingTurns[0], scope: sharingScope }, row];

export const AtRest = {
  async play({ canvasElement }) {
    await waitFor(() => expect(deepAll(canvasElement, '.more')).toHaveLength(4));
    expect(footerOf(canvasElement).offsetHeight).toBe(0);
  },
};
export const Menu = { play: inTurn(openMenu, says('Select messages')) };
export const Selecting = { play: selectTwo };
export const NothingSelected = { play: inTurn(selectAll, press('.all'), says('0 selected')) };
export const LimitReached = { args: { selectionLimit: 3 }, play: inTurn(selectAll, says('at most 3 messages')) };
export const MessageChanged = { play: inTurn(selectTwo, editAnswer, says('1 message changed')) };

export const Narrow = {
  decorators: [(story) => html`<div style="max-width: 320px">${story()}</div>`],
  play: selectTwo,
};

export const HostActions = {
  args: {
    actions: ['copy-text', 'copy-link', 'forward', exportAction],
    menuActions: ['copy', 'select', exportAction],
  },
  play: inTurn(selectTwo, ({ canvasElement }) => expect(button(canvasElement, 'Export')).toBeDefined()),
};

export const StillStreaming = {
  args: {
    rows: rowsWith(oneTurn('running', [answer('a', 'The invoice calls the same function, so', { streaming: true })])),
  },
  play: inTurn(selectAll, says('still being written')),
};

export const Truncated = {
  args: { rows: rowsWith(oneTurn('completed', [answer('a', 'The invoice calls the same', { truncated: true })])) },
  play: inTurn(selectAll, says('is truncated')),
};

const link = (share, text) => ({ args: { script: { share } }, play: inTurn(copyLink, says(text)) });

export const LinkPending = link('never', 'Creating a link');
export const LinkReady = {
  play: inTurn(copyLink, async ({ canvasElement }) => {
    expect((await found(() => deep(canvasElement, '.link'))).value).toBe('https://example.com/s/4kQ9xT2mLp');
  }),
};
export const LinkRejectedByReview = link('rejected', 'rejected by review');
export const LinkNotAllowed = link('forbidden', 'not allowed to share');
export const LinkTimedOut = link('timeout', 'timed out');
export const LinkCancelled = { ...LinkPending, play: inTurn(copyLink, press('.notice button'), says('Cancelled')) };
export const LinksNotAvailable = link('none', 'Links are not available in this app');

const targets = (outcome, text) => ({
  args: { script: { targets: outcome } },
  play: inTurn(selectTwo, press('[data-action=forward]'), says(text)),
});

export const Forward = { play: inTurn(chooseThree, says('Codex · Coupon is one cent off')) };
export const ForwardLoadingTargets = targets('never', 'Loading');
export const ForwardTargetsFailed = targets('temporary', 'Could not load recipients');
export const ForwardNotAvailable = targets('none', 'Forwarding is not available in this app');
export const ForwardSending = {
  args: { script: { forward: { billing: 'never' } } },
  play: inTurn(send, says('Sending')),
};
export const ForwardPartlyFailed = {
  args: { script: { forward: { billing: 'timeout', quality: 'forbidden' } } },
  play: inTurn(send, says('Sent to 1 of 3')),
};
export const ForwardSourceChanged = { play: inTurn(chooseThree, editAnswer, says('cannot be sent')) };
export const Forwarded = { play: inTurn(send, says('Forwarded to Checkout team')) };

const names = { 'codex:shop': 'Codex', 'claude:shop': 'Claude Code' };

export const TwoSources = {
  args: {
    rows: Object.entries(names).map(([source, name], index) =>
      oneTurn(
        'completed',
        [
          prompt('p', 'Is the rounding fixed?', { startedAt: at(index * 60) }),
          answer('a', `Yes, says ${name}.`, { startedAt: at(index * 60 + 5), author: name }),
        ],
        { ...sharingScope, source },
      ),
    ),
    describeScope: ({ source }) => ({ sourceName: names[source], threadTitle: 'Rounding' }),
  },
  play: inTurn(
    openMenu,
    press('[role=menuitem]', 1),
    press('.pick input', 3),
    openForward,
    says('Claude Code · Rounding'),
  ),
};
