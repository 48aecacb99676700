import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomId } from '../../../../src/model/random-id.js';
import { checkedFetch } from '../support/checked-fetch.js';
import { newDevice } from '../support/device.js';
import { newMark, newScene, readAll } from '../support/scene.js';

const FAULTS = ['none', 'none', 'none', 'request lost', 'reply lost', 'repeated', 'late', 'overtaken'];
const step = fc.record({
  action: fc.constantFrom('add', 'add', 'remove', 'sync', 'sync', 'sync', 'reload', 'straggler'),
  device: fc.nat(2),
  // Mostly one account, so that devices have much to disagree about.
  person: fc.constantFrom(0, 0, 0, 1),
  pick: fc.nat(),
});

async function simulate(plan, faults) {
  const { url, ada, bo } = await newScene();
  const people = [ada, bo];
  const steps = [...plan];
  const wanted = people.map(() => new Set());
  const removedOn = [new Set(), new Set(), new Set()];
  /** Requests that are still somewhere in the network. */
  const stragglers = [];
  const syncing = new Set();
  let added = 0;
  let requests = 0;
  let isHealed = false;

  async function network(address, init) {
    const fault = isHealed ? 'none' : faults[requests++ % faults.length];
    const deliver = () => checkedFetch(address, { ...init, signal: undefined });
    if (fault === 'repeated' || fault === 'late') stragglers.push(deliver);
    const response = fault === 'request lost' || fault === 'late' ? undefined : await deliver();
    // The world moves on while this reply is on its way, so that it is stale when it arrives.
    if (fault === 'overtaken') for (const next of steps.splice(0, 4)) await take(next);
    if (!response || fault === 'reply lost') throw new TypeError('The network failed.');
    return response;
  }
  const devices = removedOn.map(() => newDevice(url, people, network));

  async function take({ action, device: at, person, pick }) {
    const [device, who] = [devices[at], people[person]];
    const marks = (await device.marks.list(who)).sort((a, b) => a.createdAt - b.createdAt);
    expect(marks.filter(({ id }) => removedOn[at].has(id))).toEqual([]);
    const confirmed = marks.filter(({ sync }) => sync === 'synced').map(({ id }) => id);
    if (action === 'reload')
      expect((await readAll(who)).map(({ id }) => id)).toEqual(expect.arrayContaining(confirmed));
    const { marks: store } = device;
    if (action === 'add') {
      const mark = { ...newMark(), id: `mark-${++added}`, createdAt: added };
      wanted[person].add(mark.id);
      await device.add(who, mark);
    } else if (action === 'remove' && marks.length) {
      const mark = marks[pick % marks.length];
      wanted[person].delete(mark.id);
      removedOn[at].add(mark.id);
      await store.remove(who, mark, randomId());
    } else if (action === 'sync' && !syncing.has(store)) {
      syncing.add(store);
      await store.sync(who).catch((error) => expect(error.cause?.message).toBe('The network failed.'));
      syncing.delete(store);
    } else if (action === 'reload') device.reload();
    else if (action === 'straggler') await stragglers.splice(pick % (stragglers.length || 1), 1)[0]?.();
  }

  while (steps.length) await take(steps.shift());
  isHealed = true;
  const syncAll = async () => {
    for (const device of devices) for (const who of people) await device.marks.sync(who);
  };
  await syncAll();
  for (const deliver of stragglers.reverse()) await deliver();
  await syncAll();

  for (const [person, who] of people.entries()) {
    const expected = Object.fromEntries([...wanted[person]].map((id) => [id, 'synced']));
    for (const device of devices) expect(await device.states(who)).toEqual(expected);
    const onServer = (await readAll(who)).filter(({ state }) => state !== 'deleted');
    expect(new Set(onServer.map(({ id }) => id))).toEqual(wanted[person]);
  }
}

describe('three devices and two accounts, on a network that drops, repeats and reorders', () => {
  it('end with exactly the marks that were added and never removed', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(step, { minLength: 60, maxLength: 100 }),
        fc.array(fc.constantFrom(...FAULTS), { minLength: 20, maxLength: 40 }),
        simulate,
      ),
      { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 20), endOnFailure: true },
    ));
});
