import { expect } from 'chai';
import { until } from '../../support/dom.js';
import { all, draw, feed, lines, one } from './support.js';

const fence = (count) => `\`\`\`js\n${lines(count, (at) => `let a${at};`)}\n`;
const isColoured = (run) => !!run.querySelector('.keyword');
const task = () => new Promise((resolve) => setTimeout(resolve));

describe('syntax colours', () => {
  afterEach(() => scrollTo(0, 0));

  it('come to the lines in view, then to those that are scrolled to', async () => {
    const element = await draw(fence(1200));
    const runs = all(element, '.lines');
    await until(() => isColoured(runs[0]));
    expect(runs.slice(20).some(isColoured)).to.equal(false);
    runs.at(-1).scrollIntoView();
    await until(() => isColoured(runs.at(-1)));
    expect(isColoured(runs[50])).to.equal(false);
    runs[50].scrollIntoView();
    await until(() => isColoured(runs[50]));
    expect(isColoured(runs[0])).to.equal(true);
  });

  it('are there at the first paint, once the grammar has loaded', async () => {
    const first = await draw(fence(1));
    await until(() => one(first, '.keyword'));
    await task();
    const run = one(await draw(fence(3)), '.lines');
    await new Promise(requestAnimationFrame);
    await task();
    expect(isColoured(run)).to.equal(true);
  });

  it('come with the lines that stream in', async () => {
    const element = await draw(fence(1), { open: true });
    await until(() => one(element, '.keyword'));
    await feed(element, 'let b;\n'.repeat(20), 7);
    expect(all(element, '.keyword')).to.have.length(21);
  });

  it('come with a whole block that one step of a stream brings', async () => {
    const element = await draw(fence(1), { open: true });
    await until(() => one(element, '.keyword'));
    await task();
    element.content = { text: `${element.content.text}\`\`\`\n\n${fence(2)}\`\`\`\n\nMore`, open: true };
    expect(all(element, '.keyword')).to.have.length(3);
  });

  it('come to every line for printing, also of code that is drawn only then', async () => {
    const element = await draw(fence(1200));
    await until(() => one(element, '.keyword'));
    dispatchEvent(new Event('beforeprint'));
    try {
      expect(all(element, '.keyword')).to.have.length(1200);
      expect(all(await draw(fence(600)), '.keyword')).to.have.length(600);
    } finally {
      dispatchEvent(new Event('afterprint'));
    }
  });
});
