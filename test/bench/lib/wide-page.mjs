// Runs in the page: a transcript that already shows much, and then is updated or used once in each frame.
// The host's own work, such as parsing its copies, is done ahead in `prepare` and `queue`, so that it is timed apart.
import { deep } from '../../../stories/support/deep.ts';
import { painted, scroller, sleep } from './page.mjs';
import { feeds } from './wide-feeds.mjs';
import { scenes } from './wide-scenes.mjs';

const transcript = document.createElement('tf-transcript');
let feed, scene, updates;
let played = 0;

window.bench = {
  /** Gives false if the feed cannot carry the scene. */
  prepare(sceneName, feedName, scale, text) {
    scene = scenes[sceneName](scale, text);
    if (['history', 'binding'].includes(feedName) && scene.nests) return false;
    transcript.scope = { environment: 'bench', account: 'reader', source: 'bench', thread: sceneName };
    transcript.style.height = '800px';
    feed = feeds[feedName](transcript, scene.turns);
    return true;
  },

  async open() {
    await painted();
    scroller.append(transcript);
    feed.open();
    await painted();
    await sleep(200);
  },

  begin: () => scene.begin?.(transcript),

  queue(frames) {
    updates = Array.from({ length: frames }, (_, at) => feed.prepare(scene.next(played + at)));
  },

  async play() {
    for (; updates.length; played++) {
      updates.shift()();
      scene.act?.(transcript, played);
      await painted();
    }
  },

  fault: () => (deep(transcript, 'tf-turn') ? scene.fault?.(transcript) : 'no turn is shown'),
};
