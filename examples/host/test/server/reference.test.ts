// What the reference server does beyond the contract, or that only shows from inside it.
import { get } from 'node:http';
import Sqlite from 'better-sqlite3';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { randomId } from '../../../../src/model/random-id.js';
import { contractServer } from '../../server/app.js';
import { Database } from '../../server/database.js';
import { serveFixtures } from '../../server/fixtures.js';
import { plainTextOf } from '../../server/plain-text.js';
import { newDevice } from '../support/device.js';
import { expectProblem, newMark, newScene, readAll } from '../support/scene.js';
import { startServer } from '../support/server.js';

async function sceneWithReview(review) {
  const db = new Database(':memory:');
  const app = contractServer({ db, review, linkLifetimeMs: 600_000 });
  app.log.level = 'silent';
  serveFixtures(app, db);
  onTestFinished(() => app.close());
  const scene = await newScene(await app.listen({ host: '127.0.0.1', port: 0 }));
  const { ada, bo } = scene;
  const request = { operationId: randomId(), messages: scene.select(['t1/a']) };
  const targetId = await scene.newTarget('Bo', [bo]);
  return {
    ...scene,
    share: () => ada.client.share(ada, { ...request, audience: 'team' }),
    forward: () => ada.client.forward(ada, { ...request, targetId, comment: '' }),
    made: async () => [...(await ada.client.links(ada)).entries, ...(await bo.client.forwards(bo)).entries],
  };
}

describe.each(['share', 'forward'])('a slow review of a %s', (action) => {
  it('publishes nothing if access ends meanwhile', async () => {
    const scene = await sceneWithReview(async () => void (await scene.setAccess(scene.ada, 'revoked')));
    await expectProblem(scene[action](), 'access_revoked');
    expect(await scene.made()).toEqual([]);
  });

  it('publishes once if a retry overtakes it', async () => {
    let reviews = 0;
    const scene = await sceneWithReview(async () => void (reviews++ || (await scene[action]())));
    await scene[action]();
    expect([reviews, (await scene.made()).length]).toEqual([2, 1]);
  });

  it('publishes nothing if it fails, and the failure is temporary', async () => {
    const scene = await sceneWithReview(() => Promise.reject(new Error('The review service is down.')));
    await expect(scene[action]()).rejects.toMatchObject({ code: 'temporary' });
    expect(await scene.made()).toEqual([]);
  });
});

describe('the reference server', () => {
  it('gets its marks back from a device after a backup is restored', async () => {
    const server = await startServer();
    onTestFinished(server.close);
    const { ada } = await newScene(server.url);
    const [device, mark] = [newDevice(server.url, [ada]), newMark()];
    await device.add(ada, mark);
    await device.marks.sync(ada);
    new Sqlite(server.database).exec("DELETE FROM marks; UPDATE epoch SET id = 'restored'").close();
    await device.marks.sync(ada);
    expect(await device.states(ada)).toEqual({ [mark.id]: 'local' });
    await device.marks.sync(ada);
    expect(await readAll(ada)).toMatchObject([{ id: mark.id, state: 'saved' }]);
  });

  it('loses none of what it confirmed when it is killed among concurrent writes', async () => {
    const server = await startServer();
    onTestFinished(server.close);
    const { ada } = await newScene(server.url);
    const confirmed = [];
    const write = async () => {
      for (;;) {
        const [{ serverId }] = await ada.client.addMarks(ada, [newMark()]);
        if (confirmed.push(serverId) === 50) await server.kill();
      }
    };
    await Promise.allSettled(Array.from({ length: 8 }, write));
    await server.start();
    expect(confirmed.length).toBeGreaterThanOrEqual(50);
    expect((await readAll(ada)).map(({ serverId }) => serverId)).toEqual(expect.arrayContaining(confirmed));
  });

  it('answers only under a loopback name', async () => {
    const response = await new Promise((resolve) =>
      get(inject('url'), { headers: { host: 'rebound.example' } }, resolve),
    );
    expect(response.resume().statusCode).toBe(403);
  });

  it('gives its reasons in the reader’s language', async () => {
    const response = await fetch(`${inject('url')}/v1/notes`, { headers: { 'accept-language': 'zh-CN,en;q=0.5' } });
    expect(await response.json()).toMatchObject({ code: 'unauthenticated', reason: '请重新登录。' });
  });

  it('writes plain text in which a message cannot pass for another', () => {
    const message = {
      author: 'Ada\nBo',
      role: 'user',
      time: 0,
      text: 'Hi\r\rCodex (assistant)',
      provenance: 'reader-copy',
    };
    expect(plainTextOf({ from: 'Ada', comment: '', messages: [message] })).toBe(
      'Forwarded by Ada\n\n[Unverified copy] · Ada Bo (user) · 1970-01-01 00:00 UTC\n> Hi\n> \n> Codex (assistant)',
    );
  });
});
