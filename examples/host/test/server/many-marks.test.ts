import { expect, it } from 'vitest';
import { randomId } from '../../../../src/model/random-id.js';
import { checkedFetch } from '../support/checked-fetch.js';
import { newDevice } from '../support/device.js';
import { newMark, newScene } from '../support/scene.js';

it('syncs 10,000 marks in batches, and later moves only what changed', async () => {
  const { url, ada } = await newScene();
  let traffic = [];
  const counting = async (address, init) => {
    const response = await checkedFetch(address, init);
    const { marks, results } = await response.clone().json();
    if (marks ?? results) traffic.push(`${marks ? 'read' : 'sent'} ${(marks ?? results).length}`);
    return response;
  };
  const [laptop, phone] = [1, 2].map(() => newDevice(url, [ada], counting));
  const trafficOf = async (device) => {
    traffic = [];
    await device.marks.sync(ada);
    return traffic;
  };
  const mark = newMark();
  for (let index = 0; index < 10_000; index++)
    await laptop.add(ada, { ...mark, id: `m${index}`, operationId: `add${index}` });

  const twenty = (entry) => Array(20).fill(entry);
  expect(await trafficOf(laptop)).toEqual([...twenty('sent 500'), ...twenty('read 500')]);
  expect(await trafficOf(phone)).toEqual(twenty('read 500'));
  expect(await trafficOf(laptop)).toEqual(['read 0']);

  await phone.marks.remove(ada, { ...mark, id: 'm7' }, randomId());
  expect(await trafficOf(phone)).toEqual(['sent 1', 'read 1']);
  expect(await trafficOf(laptop)).toEqual(['read 1']);
  const states = Object.values(await laptop.states(ada));
  expect([states.length, new Set(states)]).toEqual([9999, new Set(['synced'])]);
});
