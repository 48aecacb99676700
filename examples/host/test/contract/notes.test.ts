import { beforeEach, describe, expect, it } from 'vitest';
import { randomId } from '../../../../src/model/random-id.js';
import { createAnchor } from '../../../../src/text/index.js';
import { anchorOn, expectProblem, newScene, TIME, turnsWith } from '../support/scene.js';

let scene, ada, bo, request;
beforeEach(async () => {
  ({ ada, bo } = scene = await newScene());
  const source = { scope: scene.scope, turnId: 't1', itemId: 'a', role: 'user', author: 'Claimed', title: 'Claimed' };
  request = { operationId: randomId(), note: 'Check this.', anchor: anchorOn('Deploy tomorrow'), source };
});

const send = (who, changes) => who.client.sendNote(who, { ...request, ...changes });
const notes = async (who) => (await who.client.notes(who)).entries;

describe('a note', () => {
  it('is made once per operation, with the server’s own source, for its author alone', async () => {
    const [{ id }, again] = await Promise.all([send(ada), send(ada)]);
    expect(again.id).toBe(id);
    const source = { scope: scene.scope, role: 'assistant', author: 'Codex', title: 'Deploy', time: TIME + 60_000 };
    expect(await notes(ada)).toMatchObject([
      { id, note: 'Check this.', anchor: request.anchor, state: 'available', provenance: 'verified', source },
    ]);
    expect(await notes(bo)).toEqual([]);
    expect((await send(bo)).id).not.toBe(id);
    expect((await send(ada, { operationId: randomId() })).id).not.toBe(id);
  });

  it('refuses an operation id that was used for something else', async () => {
    await send(ada);
    await expectProblem(send(ada, { note: 'Something else.' }), 'operation_conflict');
  });

  it('is checked for access on a retry too, but not for text that changed after it was saved', async () => {
    const { id } = await send(bo);
    await scene.setTurns(turnsWith('Not yet.'));
    expect((await send(bo)).id).toBe(id);
    await expectProblem(send(ada), 'source_changed');
    await expectProblem(send(scene.cy), 'not_found');
    await scene.setAccess(bo, 'revoked');
    await expectProblem(send(bo), 'access_revoked');
  });

  it('can be sent under the same id after a refusal', async () => {
    await expectProblem(send(scene.cy), 'not_found');
    await scene.setAccess(scene.cy, 'read');
    await send(scene.cy);
    expect(await notes(scene.cy)).toHaveLength(1);
  });

  it('may quote an answer that was still streaming', async () => {
    await send(ada, { anchor: createAnchor('The API is', { start: 4, end: 7 }, { streaming: true }) });
    expect(await notes(ada)).toMatchObject([{ state: 'available' }]);
  });

  it('says what became of its source, and hides the quote without access', async () => {
    await send(bo);
    await scene.setTurns(turnsWith('Not yet.'));
    expect(await notes(bo)).toMatchObject([{ state: 'changed', anchor: request.anchor }]);
    await scene.setTurns(turnsWith().slice(1));
    expect(await notes(bo)).toMatchObject([{ state: 'deleted' }]);
    await scene.setAccess(bo, 'revoked');
    expect(await notes(bo)).toMatchObject([{ state: 'no-access', note: 'Check this.' }]);
    expect(JSON.stringify(await notes(bo))).not.toMatch(/Deploy|Codex/);
  });

  it('on history from a device stays unverified', async () => {
    await send(bo, { source: { ...request.source, scope: { source: 'this-device', thread: randomId() } } });
    expect(await notes(bo)).toMatchObject([{ provenance: 'reader-copy', source: { author: 'Claimed' } }]);
  });

  it('is listed newest first, through all pages', async () => {
    const sent = Array.from({ length: 60 }, (_, index) => String(index));
    for (const note of sent) await send(ada, { operationId: randomId(), note });
    const listed = [];
    for (let page; !page || page.nextCursor;)
      listed.push(...(page = await ada.client.notes(ada, page?.nextCursor)).entries);
    expect(listed.map(({ note }) => note)).toEqual(sent.toReversed());
  });
});
