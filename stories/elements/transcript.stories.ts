import { html } from 'lit';
import { HostError } from '../../src/actions/host-event.js';
import '../../src/define/transcript.js';
import { pressShows, shows } from '../support/play.js';
import { couponAnswer, couponPrompt, couponWork } from '../support/samples.js';
import { answer, approval, at, command, prompt, turn } from '../support/turns.js';

const HOURS_APART = 9;

function pastTurn(index) {
  const start = index * HOURS_APART * 3600;
  const items = [
    { ...couponPrompt, text: `${couponPrompt.text} (#${index + 1})`, startedAt: at(start) },
    ...couponWork.slice(1),
    { ...couponAnswer, startedAt: at(start + 12), completedAt: at(start + 15) },
  ];
  return turn('completed', items, { id: `t${index}`, startedAt: at(start), completedAt: at(start + 15) });
}

const thread = (count, from = 0) => Array.from({ length: count }, (_, index) => pastTurn(from + index));
const live = (...items) => turn('running', [prompt('u', 'Now publish the fix.'), ...items], { id: 'live' });
const transcriptIn = ({ canvasElement }) => canvasElement.querySelector('tf-transcript');

/** Plays the host: it fetches five more turns, up to the start of the thread. */
function loadEarlier(event) {
  const transcript = event.currentTarget;
  const first = Number(event.detail.beforeTurnId.slice(1));
  const fetched = new Promise((resolve) => setTimeout(resolve, 600));
  event.respondWith(
    fetched.then(() => {
      transcript.turns = [...thread(5, first - 5), ...transcript.turns];
      transcript.hasEarlier = first > 5;
    }),
  );
}

export default {
  title: 'Elements/Transcript',
  component: 'tf-transcript',
  args: { count: 4, follow: 'end', access: 'available', loading: false, hasEarlier: false, height: '36rem' },
  argTypes: {
    follow: { control: 'inline-radio', options: ['end', 'prompt', 'off'] },
    access: { control: 'inline-radio', options: ['available', 'unavailable', 'revoked'] },
  },
  render: (args) =>
    html`<tf-transcript
      .style=${`height: ${args.height}`}
      .turns=${[...thread(args.count, args.from), ...(args.more ?? [])]}
      follow=${args.follow}
      access=${args.access}
      ?loading=${args.loading}
      ?has-earlier=${args.hasEarlier}
      @tf-load-earlier=${args.onLoadEarlier ?? loadEarlier}
      @tf-retry=${(event) => event.respondWith(Promise.reject(new HostError('temporary')))}
      @tf-decide=${(event) => event.respondWith(undefined)}
      >${args.slots?.()}</tf-transcript
    >`,
};

export const Thread = { play: shows('(#4)') };

export const TenThousandTurns = { args: { count: 10_000 }, play: shows('(#10000)') };

export const TwoThousandSteps = {
  args: {
    count: 1,
    more: [live(...Array.from({ length: 2000 }, (_, step) => command(`c${step}`, `npm test -- --shard ${step + 1}`)))],
  },
  play: shows('--shard 2000'),
};

export const PromptAtTheTop = {
  args: { follow: 'prompt', more: [live(answer('a', 'Publishing version 1.0.1 now.', { streaming: true }))] },
  play: shows('Publishing'),
};

export const RequestWaitingBelow = {
  args: { more: [live(approval('ask', 'npm publish'))] },
  async play(context) {
    await transcriptIn(context).reveal({ turnId: 't1' });
    await shows('A request is waiting')(context);
  },
};

export const NewContentBelow = {
  async play(context) {
    const transcript = transcriptIn(context);
    await transcript.reveal({ turnId: 't1' });
    transcript.turns = [...transcript.turns, live(answer('a', 'Published.'))];
    await shows('New content')(context);
  },
};

export const LoadEarlier = {
  args: { count: 1, from: 20, hasEarlier: true },
  play: pressShows('Load earlier', '(#20)'),
};

export const LoadingEarlier = {
  args: { ...LoadEarlier.args, onLoadEarlier: (event) => event.respondWith(new Promise(() => {})) },
  play: pressShows('Load earlier', 'Loading earlier'),
};

export const LoadEarlierFailed = {
  args: { ...LoadEarlier.args, onLoadEarlier: (event) => event.respondWith(Promise.reject(new Error('offline'))) },
  play: pressShows('Load earlier', 'Could not load earlier messages.'),
};

export const Empty = { args: { count: 0 }, play: shows('No messages yet') };

export const Loading = { args: { count: 0, loading: true } };

export const Unavailable = { args: { access: 'unavailable' }, play: pressShows('Retry', 'did not go through') };

export const UnavailableFromTheStart = { args: { count: 0, access: 'unavailable' }, play: shows('unavailable') };

export const Revoked = { args: { access: 'revoked' }, play: shows('no longer have access') };

const BAR = 'padding: 0.75rem 1rem; border: solid #8884; border-width:';
const FIELD =
  'padding: 0.5rem 0.75rem; border: 1px solid #888; border-radius: 0.75rem; background: none; color: inherit; font: inherit; resize: none';

export const HeaderAndComposer = {
  args: {
    slots: () =>
      html`<div slot="header" .style=${`${BAR} 0 0 1px; font-weight: 600`}>Coupon rounding</div>
        <div slot="composer" .style=${`${BAR} 1px 0 0; display: grid`}>
          <textarea aria-label="Message" placeholder="Message" rows="2" .style=${FIELD}></textarea>
        </div>`,
  },
  play: shows('Coupon rounding'),
};

export const ThePageScrolls = {
  args: { ...HeaderAndComposer.args, count: 200, height: 'auto' },
  play: shows('(#200)'),
};
