import { beforeAll, describe, expect, it } from 'vitest';
import { HostClient } from '../../../../src/host/index.js';
import { checkedFetch, openapi } from '../support/checked-fetch.js';
import { expectProblem, newMark, newScene, readAll } from '../support/scene.js';

let url, scope, ada, bo;
beforeAll(async () => void ({ url, scope, ada, bo } = await newScene()));

const operations = Object.entries(openapi.paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, { security }]) => !security)
    .map(([method]) => [method.toUpperCase(), path.replace('{id}', 'x'.repeat(24))]),
);
const posts = operations.filter(([method]) => method === 'POST');
const bodyFor = (method) => ({ body: method === 'POST' ? {} : undefined });

describe('every request', () => {
  it('learns from the capabilities who is signed in', async () => {
    const { environment, account } = ada;
    expect(await ada.client.capabilities(ada)).toMatchObject({ environment, account });
  });

  it.each(operations)('%s %s needs a sign-in', async (method, path) => {
    const stranger = new HostClient({ url, fetch: checkedFetch });
    await expectProblem(stranger.request(ada, method, path, bodyFor(method)), 'unauthenticated');
  });

  it.each(operations)('%s %s is refused if it was made for another account or environment', async (method, path) => {
    for (const madeFor of [ada, { ...bo, environment: 'elsewhere' }, undefined]) {
      const client = new HostClient({
        url,
        fetch: (address, init) =>
          checkedFetch(address, { ...init, headers: { ...Object.fromEntries(init.headers), ...bo.headers } }),
      });
      await expectProblem(client.request(madeFor, method, path, bodyFor(method)), 'account_mismatch');
    }
  });

  it("stores nothing of Ada's that comes with Bo's credentials", async () => {
    await expectProblem(bo.client.addMarks(ada, [newMark()]), 'account_mismatch');
    expect([await readAll(ada), await readAll(bo)]).toEqual([[], []]);
  });

  it.each(posts)('%s %s refuses a faulty body', async (method, path) => {
    for (const body of ['{}', '[]', 'null', '{"scope":', '']) {
      const client = new HostClient({
        url,
        headers: () => ada.headers,
        fetch: (to, init) => checkedFetch(to, { ...init, body }),
      });
      await expectProblem(client.request(ada, method, path, { body: {} }), 'invalid_request');
    }
  });

  it('refuses a whole batch that is too long or has a faulty change', async () => {
    const { limits } = await ada.client.capabilities(ada);
    const tooMany = Array(limits.marksPerBatch + 1).fill(newMark());
    for (const changes of [
      tooMany,
      [newMark(), { ...newMark(), createdAt: '1' }],
      [{ ...newMark(), id: 'x'.repeat(513) }],
    ]) {
      await expectProblem(ada.client.addMarks(ada, changes), 'invalid_request');
    }
    expect(await readAll(ada)).toEqual([]);
  });

  it('refuses a body over its limit', async () => {
    const { limits } = await ada.client.capabilities(ada);
    const unaware = new HostClient({ url, headers: () => ada.headers, fetch: checkedFetch });
    const body = { scope, changes: [newMark()], padding: 'x'.repeat(limits.requestBytes) };
    await expectProblem(unaware.request(ada, 'POST', '/v1/marks/add', { body }), 'too_large');
  });
});
