import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HostClient } from '../../../src/host/index.js';

const ada = { environment: 'prod', account: '阿达', source: 'a/b', thread: 'c&d' };

let url, respond, requests;
const server = createServer((request, response) => {
  requests.push(request);
  respond(response);
});
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}/api/`;
});
afterAll(() => server.close().closeAllConnections());

function clientOf(responder, options) {
  [respond, requests] = [responder, []];
  return new HostClient({ url, ...options });
}
const answer = (status, body, headers) => (response) =>
  response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
const failureOf = (...args) =>
  clientOf(...args)
    .sendNote(ada, {})
    .catch((error) => error);

describe('the host client', () => {
  it('names the account, and sends that account’s own credentials', async () => {
    const headers = async (account) => ({ authorization: `Bearer ${Object.keys(account)}` });
    await clientOf(answer(200, {}), { headers }).readMarks(ada, undefined);
    expect(requests[0].url).toBe('/api/v1/marks?source=a%2Fb&thread=c%26d');
    expect(requests[0].headers).toMatchObject({
      authorization: 'Bearer environment,account',
      'turnfold-environment': 'prod',
      'turnfold-account': encodeURIComponent('阿达'),
    });
  });

  it('sends nothing without credentials', async () => {
    await failureOf(answer(200, {}), { headers: () => Promise.reject(new Error('Signed out.')) });
    expect(requests).toEqual([]);
  });

  it.each([
    [500, 'Oops', 'temporary'],
    [502, '<html>', 'temporary'],
    [503, { code: 'access_revoked' }, 'temporary'],
    [408, '', 'temporary'],
    [429, { code: 'rate_limited' }, 'temporary'],
    [200, '<html>Sign in to the Wi-Fi', 'temporary'],
    [200, {}, 'temporary'],
    [400, { code: 'invalid_request' }, 'refused'],
    [401, '', 'refused'],
    [403, '<html>Forbidden', 'refused'],
    [404, null, 'refused'],
    [410, { code: 'constructor' }, 'refused'],
    [403, { code: 'forbidden' }, 'forbidden'],
    [422, { code: 'review_rejected' }, 'rejected'],
    [404, { code: 'unsupported' }, 'unsupported'],
    [403, { code: 'access_revoked' }, 'revoked'],
  ])('takes %i with %j for %s', async (status, body, code) => {
    expect(await failureOf(answer(status, body))).toMatchObject({ name: 'HostError', code });
  });

  it('takes a broken connection or a redirect for temporary, and silence for a time-out', async () => {
    expect((await failureOf((response) => response.destroy())).code).toBe('temporary');
    expect((await failureOf(answer(302, '', { location: '/sign-in' }))).code).toBe('temporary');
    expect(requests).toHaveLength(1);
    expect((await failureOf(() => {}, { timeoutMs: 50 })).code).toBe('timeout');
  });

  it('times out while it waits for credentials', async () => {
    const options = { headers: () => new Promise(() => {}), timeoutMs: 20 };
    expect((await failureOf(answer(200, {}), options)).code).toBe('timeout');
  });

  it('does not take a proxy’s 403 for a thread that is gone', async () => {
    expect((await failureOf(answer(403, '<html>'))).problem.code).toBe('forbidden');
  });

  it('stops when its signal aborts', async () => {
    const cancel = new AbortController();
    await expect(clientOf(() => cancel.abort()).notes(ada, undefined, cancel.signal)).rejects.toMatchObject({
      code: 'cancelled',
    });
  });

  it('gives the reader the reason, and the developer the message', async () => {
    const error = await failureOf(
      answer(400, { code: 'invalid_request', message: 'note is missing', reason: 'Write one.' }),
    );
    expect(error).toMatchObject({ message: 'note is missing', reason: 'Write one.' });
  });

  it.each([
    ['7', 7000],
    ['Fri, 01 Jan 2100 00:00:00 GMT', 3_600_000],
    ['soon', 0],
  ])('reads Retry-After: %s', async (header, retryAfterMs) => {
    expect(await failureOf(answer(429, '', { 'retry-after': header }))).toMatchObject({ retryAfterMs });
  });

  it('does not send what it knows to be too large', async () => {
    const client = clientOf(answer(200, { limits: { requestBytes: 20 } }));
    await client.capabilities(ada);
    await expect(client.sendNote(ada, { note: '好'.repeat(5) })).rejects.toMatchObject({
      problem: { code: 'too_large' },
    });
    expect(requests).toHaveLength(1);
  });
});
