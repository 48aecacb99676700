import { html } from 'lit';
import { expect, waitFor } from 'storybook/test';
import '../../src/define/final-response.js';
import { narrow } from './narrow.js';
import { shows } from '../support/play.js';
import { button, shownText } from '../support/deep.js';

const answer = {
  kind: 'message',
  id: 'answer',
  role: 'assistant',
  phase: 'final_answer',
  startedAt: Date.UTC(2027, 0, 1, 9, 30),
  text: 'The total was **truncated** instead of rounded, so 845.75 cents became 845. The fix is one line in `src/cart.js`.',
};

export default {
  title: 'Elements/Final response',
  component: 'tf-final-response',
  args: { message: answer },
  render: ({ message }) => html`<tf-final-response .message=${message}></tf-final-response>`,
};

export const Finished = {
  play: ({ canvasElement }) => waitFor(() => expect(button(canvasElement, 'Copy answer')).toBeDefined()),
};

export const CutOff = {
  args: { message: { ...answer, text: answer.text.slice(0, 60), cutOff: true } },
  play: ({ canvasElement }) => waitFor(() => expect(shownText(canvasElement)).toContain('Cut off here')),
};

export const Streaming = {
  args: { message: { ...answer, text: answer.text.slice(0, 21), streaming: true } },
  play: shows('The total was trunc'),
};

export const Truncated = {
  args: { message: { ...answer, truncated: true } },
  play: shows('Only part of this message'),
};

export const VeryLong = {
  args: {
    message: {
      ...answer,
      text: Array.from({ length: 60 }, (_, index) => `Case ${index + 1}. ${answer.text}`).join('\n\n'),
    },
  },
  play: shows('Case 60.'),
};

export const Narrow = { ...Finished, decorators: [narrow] };
