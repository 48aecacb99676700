// Runs in the page: waiting, and checking what a candidate really shows.
export const scroller = document.getElementById('scroller');
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const frame = () => new Promise(requestAnimationFrame);
export const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const PATIENCE_MS = 20_000;

/** Every node under `root`, through shadow roots. */
export function nodesIn(root, found = []) {
  for (const parent of root.shadowRoot ? [root.shadowRoot, root] : [root]) {
    for (let node = parent.firstChild; node; node = node.nextSibling) nodesIn(node, (found.push(node), found));
  }
  return found;
}

const texts = () => nodesIn(scroller).filter((node) => node instanceof Text && node.parentElement);

/** Whether `word` is what the reader sees at its place: in the window, and neither clipped nor covered. */
export const shows = (word) =>
  texts().some((node) => {
    const at = node.data.lastIndexOf(word);
    if (at < 0) return false;
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    const boxes = height ? node.getRootNode().elementsFromPoint(x + width / 2, y + height / 2) : [];
    // xterm.js's rows take no pointer events, so the box around them stands in.
    return boxes.includes(node.parentElement.closest('.xterm-screen') ?? node.parentElement);
  });

/** Whether `word` somewhere has a colour that the text after it has not. */
export function hasColour(word) {
  const colourOf = (node) => node && getComputedStyle(node.parentElement).color;
  return texts()
    .filter(({ data }) => data.trim())
    .some((node, at, all) => node.data.trim() === word && colourOf(node) !== colourOf(all[at + 1]));
}

/** Whether no line that holds `word` is still one plain piece. */
export const isAlwaysApart = (word) => !texts().some(({ data }) => data.includes(`${word} `) && data.trim() !== word);

/** Waits for a painted frame that passes `check`, and says whether one came. The checks are left out of the figures. */
export async function until(check, limitMs = PATIENCE_MS) {
  for (const deadline = performance.now() + limitMs; performance.now() < deadline;) {
    await painted();
    // A task may have drawn since that frame, and its layout must not hide in the check.
    scroller.getBoundingClientRect();
    performance.mark('check');
    const passed = check();
    performance.mark('checked');
    if (passed) return true;
  }
  return false;
}
