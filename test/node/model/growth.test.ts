import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lengthenedMessage } from '../../../src/model/growth.js';

const prompt = { kind: 'message', id: 'u', role: 'user', text: 'Why?' };
const answer = { kind: 'message', id: 'a', role: 'assistant', text: 'Be', streaming: true };
const longer = { ...answer, text: 'Because' };
const earlier = { id: 'old', status: 'running', items: [answer] };
const live = (items, fields) => ({ id: 'live', status: 'running', items, ...fields });
const before = [earlier, live([prompt, answer])];

describe('lengthenedMessage', () => {
  it('gives the streaming message whose text is all that is new', () => {
    expect(lengthenedMessage(before, [earlier, live([prompt, longer])])).toBe(longer);
  });

  it.each(
    Object.entries({
      nothing: before,
      'shorter text': [earlier, live([prompt, { ...answer, text: 'B' }])],
      'the seal': [earlier, live([prompt, { ...longer, streaming: undefined }])],
      'a phase': [earlier, live([prompt, { ...longer, phase: 'final_answer' }])],
      'another item': [earlier, live([{ ...prompt, text: 'How?' }, longer])],
      'one more item': [earlier, live([prompt, longer, { ...answer, id: 'b' }])],
      'the status': [earlier, live([prompt, longer], { status: 'failed' })],
      'an earlier turn': [{ ...earlier, items: [longer] }, before[1]],
    }),
  )('gives none for a change in %s', (_, after) => expect(lengthenedMessage(before, after)).toBeUndefined());

  it('takes any value in any place', () => {
    const places = [
      (value) => value,
      (value) => [earlier, value],
      (value) => [earlier, live(value)],
      (value) => [earlier, live([prompt, value])],
      (value) => [earlier, live([prompt, { ...answer, text: [value] }])],
    ];
    fc.assert(
      fc.property(fc.constantFrom(...places), fc.anything(), (put, value) => {
        expect(lengthenedMessage(before, put(value))).toBeUndefined();
      }),
    );
  });
});
