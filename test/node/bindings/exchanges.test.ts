import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Exchanges } from '../../../src/bindings/ai-sdk/exchanges.js';

const message = fc
  .tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('user', 'assistant'), fc.constantFrom('one', 'two'))
  .map(([id, role, text]) => ({ id, role, parts: [{ type: 'text', text }] }));

const outline = (turns) => turns.map(({ id, items }) => [id, items.map(({ role, text }) => `${role}: ${text}`)]);

it('gives what reading afresh gives, wherever messages are added, replaced or taken out in place', () => {
  const splice = fc.tuple(fc.nat(8), fc.nat(2), fc.array(message, { maxLength: 4 }));
  fc.assert(
    fc.property(fc.array(splice), (splices) => {
      const [exchanges, messages] = [new Exchanges({}), []];
      for (const [at, removed, added] of splices) {
        messages.splice(at, removed, ...added);
        expect(outline(exchanges.read(messages, {}))).toEqual(outline(new Exchanges({}).read(messages, {})));
      }
    }),
  );
});
