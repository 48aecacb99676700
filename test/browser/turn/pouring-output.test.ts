import { expect } from 'chai';
import fc from 'fast-check';
import { html } from 'lit';
import '../../../src/define/transcript.js';
import { Screen } from '../../../src/content/terminal/screen.js';
import { TurnStore } from '../../../src/model/index.js';
import { linesInView } from '../content/support.js';
import { deep, deepAll, frame, mount, settled, until } from '../support/dom.js';

const item = { kind: 'command', id: 'c', status: 'running', command: 'make', output: 'first\n' };

async function running() {
  const transcript = await mount(html`<tf-transcript style="height: 30rem; width: 30rem"></tf-transcript>`);
  const store = new TurnStore();
  store.subscribe(() => (transcript.turns = store.turns));
  const apply = (event) => (store.apply([{ turnId: 't', ...event }]), settled(transcript));
  await apply({ type: 'item.set', item });
  await until(() => deep(transcript, '.screen')?.textContent);
  return { transcript, apply, write: (text) => apply({ type: 'output.delta', itemId: 'c', text }) };
}

describe('output that pours in', () => {
  it('gives way to the text of the finished command, even if the row last drew just that', async () => {
    const { transcript, apply, write } = await running();
    await write('second\n');
    await apply({ type: 'item.set', item: { ...item, status: 'failed' } });
    expect(deep(transcript, '.screen').textContent).to.equal('first\n');
  });

  it('always shows the last lines of a log with progress bars, long lines and cursor moves', async () => {
    const { transcript, write } = await running();
    const piece = fc.constantFrom(
      ...['\n', '\n', '\r\n', '\n\n\n', 'Compiling serde v1.0\n', '警告：未使用的变量\n', 'row\n'.repeat(40)],
      ...['\r[==>   ] 40%', '\r\x1b[K', '\x1b[2A', '\x1b[20A\x1b[J', 'a long line '.repeat(30), '\tat main'],
      ...['\x1b[1;31m', '\x1b[38;5;208m', '\x1b[0m', '\x1b[', '32m'],
    );
    const chunks = fc.sample(fc.array(piece, { maxLength: 5 }), { seed: 7, numRuns: 200 }).map((all) => all.join(''));
    const screen = new Screen();
    screen.write(item.output);
    for (const [at, chunk] of ['start\n'.repeat(400), ...chunks].entries()) {
      screen.write(chunk);
      await write(chunk);
      const lines = screen.text.match(/.*\n|.+/g);
      const drawn = deepAll(transcript, '[data-line]');
      expect(drawn.map(({ textContent }) => textContent)).to.eql(lines.slice(-drawn.length));
      expect(drawn.length).to.be.below(40);
      if (at % 20) continue;
      await frame();
      await until(() => linesInView(deep(transcript, '.line-scroller')).at(-1) === lines.length - 1);
    }
  });
});
