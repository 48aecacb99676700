import { expect } from 'chai';
import { html } from 'lit';
import { Replay } from '../../../stories/replay/replay.js';
import { loadTrace, traceNames } from '../../../stories/replay/traces.js';
import { deepAll, mount, record, until, update } from '../support/dom.js';
import './support.js';

const bodiesOf = (element) =>
  deepAll(element, 'tf-user-message, tf-final-response').map(({ body }) => body.textContent);
const foldsOf = (element) => deepAll(element, 'tf-activity-group').map(({ collapsed }) => collapsed);

describe('every Codex trace', () => {
  for (const name of traceNames) {
    it(`${name} ends the same live as loaded, with no fault reported`, async () => {
      const replay = new Replay(await loadTrace(name));
      const list = await mount(html`<div></div>`);
      const errors = record(list, 'tf-error');
      while (replay.position < replay.duration) {
        replay.advanceTo(replay.position + 100);
        for (const [index, turn] of replay.store.turns.entries()) {
          await update(list.children[index] ?? list.appendChild(document.createElement('tf-turn')), {
            turn,
            playback: 'skip',
          });
        }
      }
      const loaded = await mount(
        html`<div>${replay.store.turns.map((turn) => html`<tf-turn .turn=${turn}></tf-turn>`)}</div>`,
      );
      expect(bodiesOf(loaded)).not.to.eql([]);
      await until(() => `${bodiesOf(list)}` === `${bodiesOf(loaded)}`);
      expect(foldsOf(list)).to.eql(foldsOf(loaded));
      expect(errors.map(({ detail }) => detail)).to.eql([]);
    });
  }
});
