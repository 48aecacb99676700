import { html } from 'lit';
import '../../src/define/turn.js';
import { shows } from '../support/play.js';
import { couponAnswer, couponPrompt, couponWork } from '../support/samples.js';
import { at, START, turn } from '../support/turns.js';

const choice = (description, ...options) => ({ description, options, control: 'inline-radio' });

export default {
  title: 'Guide/Examples',
  tags: ['!autodocs', '!dev'],
  args: { received: 48, sealed: false, phase: 'final_answer', playback: 'pace', fold: 'auto' },
  argTypes: {
    received: {
      description: 'How much of the last message has arrived. At 0, nothing folds.',
      control: { type: 'range', min: 0, max: couponAnswer.text.length },
    },
    sealed: { description: 'A sealed answer gets its Copy button and byline.' },
    phase: choice('As commentary the same text is work, so the group stays open.', 'commentary', 'final_answer'),
    playback: choice('Choose one, then move `received` up.', 'skip', 'pace', 'hold'),
    fold: choice('The `default-fold`. Once you press the header, your choice wins.', 'auto', 'open', 'closed'),
  },
  render({ received, sealed, phase, playback, fold }) {
    const last = { ...couponAnswer, phase, text: couponAnswer.text.slice(0, received), streaming: !sealed };
    return html`<tf-turn
      .turn=${turn('running', [couponPrompt, ...couponWork.slice(0, 5), last], { startedAt: START })}
      .now=${() => at(12)}
      playback=${playback}
      default-fold=${fold}
    ></tf-turn>`;
  },
};

export const EachByItself = { play: shows('instead of') };
