import { afterEach, expect, it, vi } from 'vitest';
import { nextTask } from '../../../src/model/next-task.js';
import { SlicedJob } from '../../../src/ui/sliced-job.js';

afterEach(() => vi.restoreAllMocks());

/** A job of five steps, each of which takes 4 ms by its clock. `slices` has the steps done by the end of each slice. */
function slowJob() {
  let steps = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => steps * 4);
  const slices = [];
  function* begin() {
    for (let left = 5; left--;) yield void steps++;
  }
  return { slices, job: new SlicedJob(begin, () => slices.push(steps)) };
}

it('does one slice at once and the others in later tasks, and can then run again', async () => {
  const { job, slices } = slowJob();
  job.run();
  expect(slices).toEqual([2]);
  while (job.isRunning) await nextTask();
  expect(slices).toEqual([2, 4, 5]);
  job.runSoon();
  job.runSoon();
  expect(slices).toHaveLength(3);
  while (job.isRunning) await nextTask();
  expect(slices).toEqual([2, 4, 5, 7, 9, 10]);
});

it('does nothing more once it is stopped', async () => {
  const { job, slices } = slowJob();
  job.run();
  job.stop();
  await nextTask();
  await nextTask();
  expect([slices, job.isRunning]).toEqual([[2], false]);
});
