import { describe, expect, it } from 'vitest';
import { Device, host } from '../support/browser.js';

describe('a server that is killed and restarted', () => {
  it('loses nothing that it confirmed, and takes what it did not', async () => {
    const laptop = await Device.of('Ada');
    await laptop.act('database', 'Mark');
    await laptop.act('API', 'Mark');
    await laptop.hasMarks({ API: 'Synced', database: 'Synced' });
    await laptop.writeNote('Deploy', 'Tell Bo.');
    await laptop.press('Send');
    await laptop.sees('Sent to yourself');
    await laptop.selectMessages();
    const url = await laptop.copyLink();
    await laptop.press('Forward');
    await laptop.page
      .getByRole('dialog')
      .getByRole('checkbox', { name: /^#checkout/ })
      .check();
    await laptop.press('Send');
    await laptop.sees('Forwarded to');
    await laptop.page.reload();

    // It dies between committing the removal and answering.
    const deletes = await laptop.intercept('/v1/marks/delete', async (route, count) => {
      if (count > 1) return route.continue();
      await route.fetch();
      await host.server.kill();
      await route.abort('connectionreset');
    });
    await laptop.hasMarks({ API: 'Synced', database: 'Synced' });
    await laptop.act('API', 'Unmark');
    await laptop.sees('temporarily unavailable');
    await laptop.act('tomorrow', 'Mark');
    await laptop.hasMarks({ database: 'Synced', tomorrow: 'On this device only' });

    await host.server.start();
    const phone = await Device.of('Ada');
    for (const device of [laptop, phone]) await device.hasMarks({ database: 'Synced', tomorrow: 'Synced' });
    expect(deletes.at(-1)).toEqual(deletes[0]);
    expect(await phone.list('ada', '/v1/notes')).toMatchObject([{ note: 'Tell Bo.' }]);
    expect(await phone.list('ada', '/v1/forwards')).toMatchObject([{ to: '#checkout' }]);
    await phone.page.goto(url);
    await phone.sees('Deploy tomorrow');
  });
});

describe('an outage', () => {
  it('keeps the reader and the selected text', async () => {
    const ada = await Device.of('Ada');
    await ada.selectText('Deploy tomorrow');
    await ada.setOffline(true);
    await ada.sees('temporarily unavailable');
    await ada.press('Copy', ada.page.getByRole('toolbar', { name: 'Selected text' }));
    await expect.poll(ada.clipboard).toBe('Deploy tomorrow');
  });

  it('keeps the selected messages', async () => {
    const ada = await Device.of('Ada');
    await ada.selectMessages();
    await host.server.kill();
    await ada.sees('temporarily unavailable');
    await ada.sees('Good luck.');
    await ada.sees('2 selected');
    await host.server.start();
    await ada.text('temporarily unavailable').waitFor({ state: 'hidden' });
    await ada.page.goto(await ada.copyLink());
    await ada.sees('Is it **ready**?');
  });

  it('keeps the typed note', async () => {
    const ada = await Device.of('Ada');
    await ada.selectText('Deploy tomorrow');
    await ada.button('Send to myself').waitFor();
    await host.server.kill();
    await ada.press('Send to myself');
    await ada.page.getByRole('textbox', { name: 'Note' }).fill('Tell Bo.');
    await ada.sees('What you type here is kept');
    await ada.press('Send');
    await ada.sees('That did not go through');
    await host.server.start();
    await ada.text('What you type here is kept').waitFor({ state: 'hidden' });
    await ada.press('Send');
    await ada.sees('Sent to yourself');
    expect(await ada.list('ada', '/v1/notes')).toMatchObject([
      { note: 'Tell Bo.', anchor: { text: 'Deploy tomorrow' } },
    ]);
  });
});

describe('a revocation', () => {
  it('clears the reader, its marks, the selection and the typed note; the marks return with access', async () => {
    const [laptop, phone] = await Promise.all([Device.of('Ada'), Device.of('Ada')]);
    await laptop.act('database', 'Mark');
    await laptop.hasMarks({ database: 'Synced' });
    await laptop.writeNote('Deploy tomorrow', 'Tell Bo.');
    await phone.selectMessages();
    // The laptop's own poll hangs, so it learns of the revocation from mark sync alone.
    await laptop.page.route('**/demo/thread?*', () => {});

    await host.setAccess('ada', 'revoked');
    for (const device of [laptop, phone]) {
      await device.sees('You no longer have access');
      expect(
        await device.page
          .locator('tf-transcript')
          .getByText(/database|Deploy tomorrow|Good luck|2 selected/)
          .count(),
      ).toBe(0);
      expect(await device.page.getByRole('dialog').count()).toBe(0);
      expect(await device.painted()).toEqual([]);
    }

    await host.setAccess('ada', 'read');
    await laptop.page.unrouteAll({ behavior: 'ignoreErrors' });
    await expect.poll(laptop.painted).toEqual(['database']);
    await laptop.act('Deploy tomorrow', 'Send to myself');
    expect(await laptop.page.getByRole('textbox', { name: 'Note' }).inputValue()).toBe('');
  });

  it('takes the title out of the demo’s list, and can be undone from there', async () => {
    const ada = await Device.of('Ada');
    await ada.press('Revoke my access');
    await ada.goTo('Scratch (only on this device)');
    await ada.goTo('Access revoked');
    expect(await ada.page.getByText('Deploy').count()).toBe(0);
    await ada.press('Restore my access');
    await ada.sees('Good luck.');
  });
});
