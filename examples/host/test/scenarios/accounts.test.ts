import { describe, expect, it } from 'vitest';
import { Device, host, scope } from '../support/browser.js';

describe('one account', () => {
  it('cannot read, share or delete another’s things, even with their requests in hand', async () => {
    const [ada, bo] = await Promise.all([Device.of('Ada'), Device.of('Bo')]);
    const pass = (route) => route.continue();
    const [adds, shares] = [await ada.intercept('/v1/marks/add', pass), await ada.intercept('/v1/shares', pass)];
    await ada.act('database', 'Mark');
    await ada.writeNote('Deploy', 'Private.');
    await ada.press('Send');
    await ada.selectMessages();
    const url = await ada.copyLink();

    await bo.act('API', 'Mark');
    await bo.hasMarks({ API: 'Synced' });
    await bo.goTo('Notes');
    await bo.sees('No notes yet');
    await bo.goTo('Links');
    await bo.sees('No live links');
    await bo.page.goto(`${host.server.url}/#source=codex/shop/workstation&thread=failing-command`);
    await bo.sees('you have no access to it');

    await host.setAccess('bo', 'revoked');
    const codeOf = async (...call) => (await (await bo.call(...call)).json()).code;
    expect(await codeOf('ada', 'GET', `/v1/marks?${new URLSearchParams(scope)}`)).toBe('account_mismatch');
    expect(await codeOf('ada', 'POST', '/v1/marks/delete', adds[0])).toBe('account_mismatch');
    expect(await codeOf('bo', 'POST', '/v1/shares', shares[0])).toBe('access_revoked');
    expect(await codeOf('bo', 'DELETE', `/v1/shares/${url.split('/').at(-1)}`)).toBe('not_found');
    await bo.call('bo', 'POST', '/v1/marks/delete', adds[0]);

    await (await Device.of('Ada')).hasMarks({ database: 'Synced' });
    expect(await ada.list('ada', '/v1/shares')).toMatchObject([{ url }]);
  });

  it('sends no mark under a cookie that another tab has given to another account', async () => {
    const laptop = await Device.of('Ada', { pollMs: 3_600_000 });
    const adds = await laptop.intercept('/v1/marks/add', (route) => route.continue());
    const signIn = (account) => laptop.call(account, 'POST', '/demo/session', { account });
    await signIn('bo');
    await laptop.act('database', 'Mark');
    await laptop.hasMarks({ database: 'Failed, retry' });
    expect(adds).toEqual([]);
    await signIn('ada');
    await laptop.hasMarks({ database: 'Synced' });
  });
});
