// The least that we have found for lines in colour: an element for each line and run, with no state and no scrolling.
import { boxIn, LINES } from './floor-commands.mjs';

const STYLES = '.code-1{font-weight:600}.code-2{color:gray}.code-32{color:green}';

function lineOf(text) {
  const line = document.createElement('div');
  // eslint-disable-next-line no-control-regex -- Escapes are what it finds.
  for (const [, code = '0', run] of text.matchAll(/(?:\x1b\[(\d+)m)?([^\x1b]*)/g)) {
    if (code === '0') line.append(run);
    else line.append(Object.assign(document.createElement('span'), { className: `code-${code}`, textContent: run }));
  }
  return line;
}

export default {
  colours: true,
  mount(host, outputs) {
    host.appendChild(document.createElement('style')).textContent = STYLES;
    const writers = outputs.map((output) => {
      const box = boxIn(host);
      const write = (text) => {
        box.append(
          ...text
            .split('\n')
            .slice(-LINES - 1, -1)
            .map(lineOf),
        );
        while (box.childElementCount > LINES) box.firstChild.remove();
      };
      write(output);
      return write;
    });
    return (at, text) => writers[at](text);
  },
};
