import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Makes a driver from `(text, done) => element`. flushSync keeps React from skipping updates. */
export const reactDriver = (view) => ({
  mount(host) {
    const root = createRoot(host);
    let last = '';
    const draw = (text, done) => flushSync(() => root.render(view((last = text), done)));
    return { update: (text) => draw(text, false), finish: () => draw(last, true) };
  },
});
