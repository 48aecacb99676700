// Runs in the page. A driver is `{ mount(element) }`, which gives `{ update(text, delta), finish() }`.
import { answer, END } from './workloads.mjs';

const scroller = document.getElementById('scroller');
const newHost = () => scroller.appendChild(document.createElement('div'));
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const textOf = (node) =>
  node.data ?? [...(node.shadowRoot ? [node.shadowRoot] : []), ...node.childNodes].map(textOf).join('');

/** Scrolls to the end, which forces a layout. */
function follow() {
  scroller.scrollTop = scroller.scrollHeight;
}

/** One update per frame, then a forced layout once the update's microtasks have run. Gives the number played. */
function play(view, text, updates, limitMs = Infinity) {
  const deadline = performance.now() + limitMs;
  let played = 0;
  let shown = 0;
  return new Promise((resolve) => {
    const update = () => {
      performance.mark('update');
      const end = Math.round((text.length * ++played) / updates);
      view.update(text.slice(0, end), text.slice(shown, end));
      shown = end;
    };
    const layout = () => {
      follow();
      if (played < updates && performance.now() < deadline) next();
      else requestAnimationFrame(() => resolve(played));
    };
    const next = () => [update, layout].forEach((step) => requestAnimationFrame(step));
    next();
  });
}

export function install(driver) {
  let input;
  window.bench = {
    /** Loads fonts and lazy chunks on another answer, so that they are not measured. */
    async prepare(text) {
      input = text;
      const host = newHost();
      const view = driver.mount(host);
      await play(view, answer(3000, 99), 20);
      view.finish();
      await sleep(driver.loadMs ?? 300);
      host.remove();
    },
    async stream(updates, limitMs) {
      const view = driver.mount(newHost());
      const played = await play(view, input, updates, limitMs);
      view.finish();
      await sleep(driver.drainMs ?? 150);
      follow();
      await painted();
      return played;
    },
    showsEnd: () => textOf(scroller).includes(END),
  };
}
