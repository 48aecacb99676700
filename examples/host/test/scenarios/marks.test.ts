import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Device, host, scope } from '../support/browser.js';
import { anchorOn, ANSWER, turnsWith } from '../support/scene.js';

const LOCAL = 'On this device only';
const twoDevices = () => Promise.all([Device.of('Ada'), Device.of('Ada')]);

async function bothHave(devices, marks) {
  for (const device of devices) await device.hasMarks(marks);
}

describe('marks on two devices', () => {
  it('appear on the other, and go when either unmarks', async () => {
    const [laptop, phone] = await twoDevices();
    await laptop.act('database', 'Mark');
    await expect.poll(phone.painted).toEqual(['database']);
    await bothHave([laptop, phone], { database: 'Synced' });
    await phone.act('database', 'Unmark');
    await expect.poll(laptop.painted).toEqual([]);
    await bothHave([laptop, phone], {});
  });

  it('edited offline on both survive a reload and converge, and none comes back', async () => {
    const [laptop, phone] = await twoDevices();
    await laptop.act('database', 'Mark');
    await phone.hasMarks({ database: 'Synced' });

    for (const device of [laptop, phone]) await device.setOffline(true);
    await laptop.act('database', 'Unmark');
    await laptop.act('API', 'Mark');
    await phone.act('tomorrow', 'Mark');
    await laptop.hasMarks({ API: LOCAL });
    await phone.hasMarks({ database: 'Synced', tomorrow: LOCAL });

    await laptop.page.route('**/v1/**', (route) => route.abort());
    await laptop.setOffline(false);
    await laptop.page.reload();
    await laptop.hasMarks({ API: LOCAL });
    await laptop.page.unrouteAll();
    await laptop.hasMarks({ API: 'Synced' });

    await phone.setOffline(false);
    await bothHave([phone, laptop], { API: 'Synced', tomorrow: 'Synced' });
  });

  it('read "Syncing", never "Synced", until the server’s answer arrives', async () => {
    const laptop = await Device.of('Ada');
    const held = [];
    await laptop.intercept('/v1/marks/add', async (route) => held.push([route, await route.fetch()]));
    await laptop.act('database', 'Mark');
    await expect.poll(() => held.length).toBe(1);
    await laptop.hasMarks({ database: 'Syncing' });
    const [[route, response]] = held;
    await route.fulfill({ response });
    await laptop.hasMarks({ database: 'Synced' });
  });

  it('are kept but not painted when their text changes', async () => {
    const [laptop, phone] = await twoDevices();
    await laptop.act('database', 'Mark');
    await phone.hasMarks({ database: 'Synced' });
    await host.setTurns(turnsWith(`Well. ${ANSWER}`));
    await bothHave([laptop, phone, await Device.of('Ada')], { database: 'The text has changed' });
    expect([await laptop.painted(), await phone.painted()]).toEqual([[], []]);
  });

  it('queued by one account wait for that account', async () => {
    const [laptop, phone] = await twoDevices();
    let isBlocked = true;
    const senders = [];
    await laptop.intercept('/v1/marks/add', (route) => {
      if (isBlocked) return route.abort();
      const { text } = route.request().postDataJSON().changes[0].anchor;
      senders.push(`${route.request().headers()['turnfold-account']}: ${text}`);
      return route.continue();
    });
    await laptop.act('database', 'Mark');
    await laptop.hasMarks({ database: LOCAL });

    await laptop.switchTo('Bo');
    isBlocked = false;
    await laptop.act('API', 'Mark');
    await laptop.hasMarks({ API: 'Synced' });
    await phone.hasMarks({});

    await laptop.switchTo('Ada');
    await bothHave([laptop, phone], { database: 'Synced' });
    expect(senders).toEqual(['bo: API', 'ada: database']);
  });

  it('from before sync migrate if source and digest hold; the others are kept and can be retried', async () => {
    const [stored] = JSON.parse(
      readFileSync(new URL('../../../../test/fixtures/marks/format-1.json', import.meta.url)),
    );
    const old = (id, anchor, fields) => ({
      ...stored,
      environment: 'demo',
      ...scope,
      id,
      operationId: id,
      anchor,
      ...fields,
    });
    const earlier = `Earlier. ${ANSWER}`;
    const records = [
      old('sound', anchorOn('database')),
      old('stale', anchorOn('tomorrow', earlier)),
      old('elsewhere', anchorOn('API'), { source: 'codex/shop/another-laptop' }),
      old('theirs', anchorOn('Deploy'), { account: 'bo' }),
    ];
    const [laptop, phone] = await twoDevices();
    await laptop.hasMarks({});
    const inDatabase = (toPut) =>
      laptop.page.evaluate(async (records) => {
        const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const store = (await done(indexedDB.open('turnfold-marks')))
          .transaction('marks', 'readwrite')
          .objectStore('marks');
        for (const record of records) store.put(record);
        return Object.fromEntries(
          (await done(store.getAll())).map(({ id, sync, syncError }) => [id, syncError ?? sync]),
        );
      }, toPut);
    await inDatabase(records);
    await laptop.page.reload();

    await laptop.hasMarks({ database: 'Synced', tomorrow: 'Failed, retry' });
    await phone.hasMarks({ database: 'Synced' });
    await expect
      .poll(() => inDatabase([]))
      .toEqual({ sound: 'synced', stale: 'mismatch', elsewhere: 'not_found', theirs: 'local' });

    await host.setTurns(turnsWith(earlier));
    await laptop.press('Failed, retry');
    await bothHave([laptop, phone], { database: 'The text has changed', tomorrow: 'Synced' });
  });
});
