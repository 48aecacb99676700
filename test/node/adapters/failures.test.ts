import { expect, test } from 'vitest';
import { claudeAdapter } from '../../../src/adapters/claude/index.js';
import { openaiResponsesAdapter } from '../../../src/adapters/openai-responses/index.js';
import { reduce } from '../../../src/model/index.js';

const turnAfter = (adapter, message) => reduce([], [...adapter.prompt('Why?'), ...adapter.read(message)])[0];

test('an OpenAI error fails the turn, whether its fields are in the event or nested in it', () => {
  const error = { message: 'Out of quota.', code: 'insufficient_quota' };
  for (const fields of [error, { error: { ...error, type: 'insufficient_quota' } }]) {
    expect(turnAfter(openaiResponsesAdapter(), { type: 'error', ...fields })).toMatchObject({
      status: 'failed',
      error,
    });
  }
});

test.each([
  ['error_max_turns', 'The agent reached its limit of turns.'],
  ['error_of_a_new_kind', 'The agent failed.'],
])('a Claude result of %s with no words has a sentence, and keeps its code', (subtype, message) => {
  const { error } = turnAfter(claudeAdapter(), { type: 'result', subtype, is_error: true, errors: [] });
  expect(error).toEqual({ message, code: subtype });
});
