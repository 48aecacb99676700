import { beforeEach, describe, expect, it } from 'vitest';
import { randomId } from '../../../../src/model/random-id.js';
import { ANSWER, expectProblem, newScene, TIME, turnsWith } from '../support/scene.js';

let scene, ada, bo, cy, request;
beforeEach(async () => {
  ({ ada, bo, cy } = scene = await newScene());
  const targetId = await scene.newTarget('Équipe', [bo, cy]);
  request = { operationId: randomId(), targetId, comment: 'For Friday.', messages: scene.select(['t1/u', 't1/a']) };
});

const send = (who, changes) => who.client.forward(who, { ...request, ...changes });
const inbox = async (who) => (await who.client.forwards(who)).entries;
const waysBack = async (who) => (await inbox(who))[0].messages.map(({ state, scope }) => [state, scope]);

describe('a forward', () => {
  it('can go to the team’s own targets, found by name', async () => {
    await scene.newTarget('Design', [bo]);
    expect((await ada.client.targets(ada, { query: 'éQU' })).targets).toMatchObject([
      { id: request.targetId, name: 'Équipe' },
    ]);
    expect((await scene.eve.client.targets(scene.eve, { query: 'éQU' })).targets).toEqual([]);
    await scene.setAccess(scene.eve, 'share-outside');
    await expectProblem(send(scene.eve), 'not_found');
  });

  it('arrives once per operation, with its true source, authors and times, and as plain text', async () => {
    const [{ id }, again] = await Promise.all([send(ada), send(ada)]);
    expect(again.id).toBe(id);
    const received = await inbox(bo);
    const thread = { sourceName: 'Codex', threadTitle: 'Deploy', provenance: 'verified' };
    const messages = [
      { ...thread, role: 'user', author: 'Ada', time: TIME },
      { ...thread, role: 'assistant', author: 'Codex', time: TIME + 60_000, text: ANSWER },
    ];
    expect(received).toMatchObject([{ id, from: 'Ada', to: 'Équipe', comment: 'For Friday.', messages }]);
    for (const part of ['For Friday.', 'Ada', 'Codex', 'Deploy', '2027', ANSWER])
      expect(received[0].plainText).toContain(part);
    expect(JSON.stringify(received)).not.toContain(ada.account);
    expect([await inbox(ada), await inbox(scene.eve)]).toEqual([[], []]);
  });

  it('needs an operation id of its own for each target', async () => {
    await send(ada);
    await expectProblem(send(ada, { targetId: await scene.newTarget('Design', [bo]) }), 'operation_conflict');
    expect(await inbox(bo)).toHaveLength(1);
  });

  it('leads back only for a recipient with access', async () => {
    const { scope } = scene;
    await send(ada);
    expect(await waysBack(cy)).toEqual(Array(2).fill(['no-access', undefined]));
    await scene.setTurns(turnsWith('Not yet.'));
    expect(await waysBack(bo)).toEqual([
      ['available', scope],
      ['changed', scope],
    ]);
    await scene.deleteThread();
    expect(await waysBack(bo)).toEqual(Array(2).fill(['deleted', scope]));
  });

  it('is checked for access on a retry too, but not for text that changed after it arrived', async () => {
    const { id } = await send(ada);
    await scene.setTurns(turnsWith('Not yet.'));
    expect((await send(ada)).id).toBe(id);
    await expectProblem(send(ada, { operationId: randomId() }), 'source_changed');
    await scene.setAccess(ada, 'revoked');
    await expectProblem(send(ada), 'access_revoked');
    expect(await inbox(bo)).toHaveLength(1);
  });

  it('takes the same rights and review as a link', async () => {
    const targetId = await scene.newTarget('Partners', [scene.eve], true);
    const messages = scene.select(['t1/a'], turnsWith(), { source: 'this-device', thread: randomId() });
    await expectProblem(send(cy), 'not_found');
    await expectProblem(send(bo, { targetId }), 'forbidden');
    await expectProblem(send(bo, { messages }), 'forbidden');
    await expectProblem(send(ada, { comment: 'CONFIDENTIAL' }), 'review_rejected');
    expect(await inbox(cy)).toEqual([]);
    await send(ada, { targetId, messages });
    const [received] = await inbox(scene.eve);
    expect(received.messages).toMatchObject([{ provenance: 'reader-copy' }]);
    expect(received.plainText).toMatch(/unverified/i);
  });
});
