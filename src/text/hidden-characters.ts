/**
 * Controls other than tab and line feed, direction overrides and whatever else draws nothing. Joiners and variation
 * selectors count only after ASCII: elsewhere they shape emoji and scripts.
 */
const HIDDEN =
  /((?![\t\n\u200c\u200d]|\ufe0e|\ufe0f)[\p{Cc}\p{DI}\p{Zl}\p{Zp}\ufff9-\ufffb]|(?<!\P{ASCII})(?:\u200c|\u200d|(?:\ufe0e|\ufe0f)(?!\u20e3)))/u;

/** The text cut at its hidden characters, which are the pieces at odd indexes. Most text is spared the slow pattern. */
export const splitAtControls = (text: string): string[] => (/[^\t -~]/.test(text) ? text.split(HIDDEN) : [text]);

/** What a chip says. Copying reads the character back from it. */
export const nameOf = (character: string): string =>
  `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;

/** The text with each hidden character spelled out, as `<U+202E>`. For attributes and plain strings. */
export const spellControls = (text: string): string =>
  splitAtControls(text)
    .map((part, index) => (index % 2 ? `<${nameOf(part)}>` : part))
    .join('');
