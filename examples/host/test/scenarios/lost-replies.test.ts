import { describe, expect, it } from 'vitest';
import { Device, dropFirstReply, dropReply, host } from '../support/browser.js';
import { turnsWith } from '../support/scene.js';

describe('a reply that is dropped after the server committed, then a retry', () => {
  it('makes one note, which leads back to its message or says why not', async () => {
    const [laptop, phone] = await Promise.all([Device.of('Ada'), Device.of('Ada')]);
    const sent = await laptop.intercept('/v1/notes', dropFirstReply);
    await laptop.writeNote('Deploy tomorrow', 'Tell Bo.');
    await laptop.press('Send');
    await laptop.sees('That did not go through');
    expect(await laptop.list('ada', '/v1/notes')).toHaveLength(1);
    await laptop.press('Send');
    await laptop.sees('Sent to yourself');
    expect(sent).toEqual([sent[0], sent[0]]);

    await phone.goTo('Notes');
    await phone.sees('Tell Bo.');
    expect(await phone.page.locator('tf-quote blockquote').allInnerTexts()).toEqual(['Deploy tomorrow']);
    await phone.press('Go to source');
    await phone.sees('Good luck.');

    await phone.goTo('Notes');
    const changes = {
      'The original has changed': () => host.setTurns(turnsWith('Not yet.')),
      'The original was deleted': () => host.setTurns(turnsWith().slice(1)),
      'You do not have access': () => host.setAccess('ada', 'revoked'),
    };
    for (const [message, change] of Object.entries(changes)) {
      await change();
      await phone.page.reload();
      await phone.sees(message);
    }
  });

  it('makes one link', async () => {
    const ada = await Device.of('Ada');
    const sent = await ada.intercept('/v1/shares', dropFirstReply);
    await ada.selectMessages();
    await ada.press('Copy link');
    await ada.sees('That did not go through');
    const made = await ada.list('ada', '/v1/shares');
    expect(made).toMatchObject([{ url: await ada.copyLink() }]);
    expect(await ada.list('ada', '/v1/shares')).toEqual(made);
    expect(sent).toEqual([sent[0], sent[0]]);
  });

  it('makes one forward for each target, and retries only those that failed', async () => {
    const [ada, bo] = await Promise.all([Device.of('Ada'), Device.of('Bo')]);
    const fates = { checkout: dropReply, partners: (route) => route.fulfill({ status: 503 }) };
    const sent = await ada.intercept('/v1/forwards', (route, count) => {
      const fate = count <= 3 && fates[route.request().postDataJSON().targetId];
      return fate ? fate(route) : route.continue();
    });
    await ada.selectMessages();
    await ada.press('Forward');
    const dialog = ada.page.getByRole('dialog');
    for (const name of [/^Bo/, /^#checkout/, /^#partners/]) await dialog.getByRole('checkbox', { name }).check();
    await dialog.getByRole('textbox', { name: 'Comment' }).fill('For Friday.');
    await ada.press('Send', dialog);
    await ada.sees('Sent to 1 of 3');
    await ada.press('Retry', dialog);
    await ada.sees('Forwarded to');

    expect(
      sent
        .slice(3)
        .map(({ targetId }) => targetId)
        .sort(),
    ).toEqual(['checkout', 'partners']);
    expect(new Set(sent.map(({ operationId }) => operationId)).size).toBe(3);
    await bo.goTo('Inbox');
    await bo.sees('For Friday.');
    expect((await bo.text(/^Ada forwarded to/).allInnerTexts()).sort()).toEqual(
      ['#checkout', '#partners', 'Bo'].map((name) => `Ada forwarded to ${name}`),
    );
    await bo.sees('Jan 1, 2027, 9:31 AM UTC');
    await bo.button('Go to source').first().click();
    await bo.sees('Good luck.');
  });
});
