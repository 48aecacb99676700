import { beforeEach, describe, expect, it } from 'vitest';
import { anchorOn, ANSWER, expectProblem, newMark, newScene, readAll, removalOf, turnsWith } from '../support/scene.js';

let scene, ada, bo;
beforeEach(async () => void ({ ada, bo } = scene = await newScene()));

const add = (who, ...marks) => who.client.addMarks(who, marks);
const remove = (who, ...marks) => who.client.deleteMarks(who, marks.map(removalOf));
const states = (entries) => entries.map(({ state }) => state);

describe('marks', () => {
  it('are stored once, however often they are sent', async () => {
    const { operationId, ...mark } = newMark();
    const answers = await Promise.all([1, 2, 3].map(() => add(ada, { operationId, ...mark })));
    const [[{ serverId, version }]] = answers;
    expect(answers.flat()).toEqual(
      Array(3).fill(expect.objectContaining({ operationId, state: 'saved', serverId, version })),
    );
    expect(await readAll(ada)).toMatchObject([{ ...mark, state: 'saved', serverId, version }]);
  });

  it('leave a tombstone with a later version and no text', async () => {
    const mark = newMark();
    const [saved] = await add(ada, mark);
    const [deleted] = await remove(ada, mark);
    expect(deleted).toMatchObject({ state: 'deleted', serverId: saved.serverId });
    expect(deleted.version).toBeGreaterThan(saved.version);
    expect(await remove(ada, mark)).toMatchObject([{ state: 'deleted', version: deleted.version }]);
    const marks = await readAll(ada);
    expect(marks).toMatchObject([{ id: mark.id, state: 'deleted' }]);
    expect(marks[0]).not.toHaveProperty('anchor');
  });

  it('never come back, even if the delete overtakes the add', async () => {
    const [early, late] = [newMark(), newMark()];
    await add(ada, early);
    await remove(ada, early, late);
    expect(states(await add(ada, early, late))).toEqual(['deleted', 'deleted']);
    expect(states(await readAll(ada))).toEqual(['deleted', 'deleted']);
  });

  it('are judged one by one against the server’s own text', async () => {
    const marks = [
      newMark('ready', `${ANSWER} An older version.`),
      { ...newMark(), anchor: { ...anchorOn('ready'), text: 'risky' } },
      { ...newMark(), turnId: 't2' },
      { ...newMark(), itemId: 'gone' },
      { ...newMark(), anchor: { ...anchorOn('ready'), end: 1 } },
      newMark(),
    ];
    expect(states(await add(ada, ...marks))).toEqual([
      'mismatch',
      'mismatch',
      'mismatch',
      'source_deleted',
      'invalid',
      'saved',
    ]);
    expect(await readAll(ada)).toMatchObject([{ id: marks.at(-1).id }]);
  });

  it('are kept, as mismatched, when their text changes', async () => {
    const mark = newMark();
    await add(ada, mark);
    await scene.setTurns(turnsWith(`Well. ${ANSWER}`));
    expect(await readAll(ada)).toMatchObject([{ state: 'mismatch', anchor: mark.anchor }]);
    expect(states(await add(ada, mark))).toEqual(['saved']);
  });

  it('are private, even from a teammate who knows their ids', async () => {
    const mark = newMark();
    await add(ada, mark);
    expect(await readAll(bo)).toEqual([]);
    await remove(bo, mark);
    expect(states(await readAll(ada))).toEqual(['saved']);
  });

  it('are kept apart by source, though the thread’s id is the same', async () => {
    const other = { source: `${ada.source}-2`, thread: ada.thread };
    await scene.setTurns(turnsWith(), other);
    await scene.setAccess(ada, 'read', other);
    await add(ada, newMark());
    expect(await readAll({ ...ada, ...other })).toEqual([]);
  });

  it('are read in pages, and after a cursor only what changed is read', async () => {
    const { marksPerBatch } = (await ada.client.capabilities(ada)).limits;
    const marks = Array.from({ length: marksPerBatch + 2 }, () => newMark());
    await add(ada, ...marks.slice(0, marksPerBatch));
    await add(ada, ...marks.slice(marksPerBatch));
    expect((await readAll(ada)).map(({ id }) => id).sort()).toEqual(marks.map(({ id }) => id).sort());
    let page = { more: true };
    while (page.more) page = await ada.client.readMarks(ada, page.cursor);
    expect(await readAll(ada, page.cursor)).toEqual([]);
    await remove(ada, marks[0]);
    expect(await readAll(ada, page.cursor)).toMatchObject([{ id: marks[0].id, state: 'deleted' }]);
  });

  it('say so when a cursor is not the server’s own', () => expectProblem(readAll(ada, 'unheard-of'), 'cursor_expired'));

  it('need access to the thread, and never answer with an empty list instead', async () => {
    const mark = newMark();
    await add(bo, mark);
    await scene.setAccess(bo, 'revoked');
    await scene.deleteThread();
    const cases = [
      [scene.cy, 'not_found'],
      [{ ...ada, thread: 'unknown' }, 'not_found'],
      [bo, 'access_revoked'],
      [ada, 'source_deleted'],
    ];
    for (const [who, code] of cases) {
      await expectProblem(readAll(who), code);
      await expectProblem(add(who, newMark()), code);
    }
    expect(states(await remove(bo, mark))).toEqual(['deleted']);
  });
});
