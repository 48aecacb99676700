// The least that running commands can cost here: the last lines of each, as one plain text.
export const LINES = 12;

/** A box of that many lines, which does not move the page when lines leave it. */
export function boxIn(host) {
  const box = host.appendChild(document.createElement('pre'));
  box.style.cssText =
    'height:240px;margin:60px 0 0;font:13px/20px monospace;contain:strict;content-visibility:auto;overflow-anchor:none';
  return box;
}

export default {
  mount(host, outputs) {
    const writers = outputs.map((output) => {
      const box = boxIn(host);
      const node = box.appendChild(new Text());
      const write = (text) => {
        // eslint-disable-next-line no-control-regex -- Escapes are what it finds.
        const lines = (node.data + text.replace(/\x1b\[\d*m/g, '')).split('\n');
        node.data = lines.slice(-LINES - 1).join('\n');
      };
      write(output);
      return write;
    });
    return (at, text) => writers[at](text);
  },
};
