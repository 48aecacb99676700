// Runs in the page. A driver is `{ prepare(thread), open(element, prepared) }`.
import { END, thread } from './workloads.mjs';

const host = document.getElementById('scroller');
export const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Every node under `root`, through shadow roots. */
export function nodesIn(root, found = []) {
  for (const parent of root.shadowRoot ? [root.shadowRoot, root] : [root]) {
    for (let node = parent.firstChild; node; node = node.nextSibling) nodesIn(node, (found.push(node), found));
  }
  return found;
}

function showsEnd() {
  const element = nodesIn(host).findLast((node) => node.data?.includes(END))?.parentElement;
  const box = element?.getBoundingClientRect();
  return (
    !!box?.height && box.top >= 0 && box.top < innerHeight && element.checkVisibility({ visibilityProperty: true })
  );
}

export function install(driver) {
  const bench = {
    prepare(count) {
      // Parsed, as a host's would be, so that no string is still to be flattened.
      bench.data = JSON.parse(JSON.stringify(driver.prepare(thread(count))));
    },
    /** Marks the start, and each painted frame up to the first that shows the last line. */
    async open() {
      performance.mark('frame');
      bench.element = driver.open(host, bench.data);
      do {
        await painted();
        performance.mark('frame');
      } while (bench.data.length && !showsEnd());
    },
    async rest() {
      for (let frames = 0; frames < 20; frames++) await painted();
      return nodesIn(host).length;
    },
  };
  return (window.bench = bench);
}
