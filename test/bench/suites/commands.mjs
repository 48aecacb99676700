// Running commands with 5,000 coloured lines each get three more in each of 120 frames. The last ones are in view.
import { call } from '../lib/harness.mjs';
import { race } from '../lib/race.mjs';

const COMMANDS = {
  page: 'commands-page',
  drivers: { turnfold: 'turnfold-commands', xterm: 'xterm', floor: 'floor-commands', 'floor-colours': 'floor-colours' },
  workloads: { one: 1, eight: 8 },
  goals: { xterm: { one: 2, eight: 2 } },
  async measure(page, count, time) {
    await call(page, 'prepare', count);
    const { total } = await time(() => call(page, 'run'));
    return { figures: { '': total }, fault: await call(page, 'fault') };
  },
};

export default (options) => race(COMMANDS, options);
