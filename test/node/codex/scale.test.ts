import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { codexAdapter } from '../../../src/adapters/codex/index.js';
import { command, said, script, spawned } from './support.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test("the adapter's memory does not grow with turns, threads or requests that never end", () => {
  const codex = codexAdapter({ threadId: 'T' });
  let count = 0;
  function heapAfter(turns) {
    for (const last = count + turns; count < last; count++) {
      const [turn, child] = [script('T', `t${count}`), script(`C${count}`, 'c')];
      const text = () => Buffer.alloc(4000, `${count}`).toString();
      [
        turn.start(),
        turn.started(said('a', text())),
        turn.started(command('c', { command: text(), status: 'inProgress' })),
        turn.completed(spawned(`C${count}`)),
        child.started(said('a', text())),
        child.approval(count),
        script(`other${count}`).delta('a', text()),
        script('busy').delta('a', text()),
        script('busy').delta('a', text()),
        ...(count % 2 ? [turn.end()] : []),
      ].forEach(codex.read);
    }
    collectGarbage();
    return process.memoryUsage().heapUsed;
  }
  const settled = heapAfter(1200);
  // Keeping any one of these texts would take 8 MB.
  expect(heapAfter(2000) - settled).toBeLessThan(4e6);
});
