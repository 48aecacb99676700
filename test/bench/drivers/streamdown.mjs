import { createElement } from 'react';
import { Streamdown } from 'streamdown';
import { reactDriver } from './react.mjs';

/** Controls and line numbers are off, which is Streamdown at its fastest. */
export const streamdownDriver = (plugins) =>
  reactDriver((text, done) =>
    createElement(Streamdown, { controls: false, lineNumbers: false, plugins, isAnimating: !done }, text),
  );

export default streamdownDriver();
