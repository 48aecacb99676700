/** Stories that show the pages of docs/, by the page's name. */
const STORYBOOK_PAGES = {
  theming: 'theming',
  accessibility: 'accessibility',
  elements: 'settings-and-events',
  model: 'the-four-states',
};

/**
 * Part of a page of docs/, from one heading up to another, so that the manual is written once.
 * A link to a page that Storybook does not show becomes the name of its file.
 */
export function excerpt(page, from = '', to = undefined) {
  const placeOf = (marker) => {
    if (!page.includes(marker)) throw new Error(`The page no longer has "${marker}".`);
    return page.indexOf(marker);
  };
  const text = page.slice(placeOf(from), to && placeOf(to));
  return text.replace(/\[([^\]]+)\]\(([\w-]+)\.md[^)]*\)/g, (_, words, name) =>
    name in STORYBOOK_PAGES
      ? `[${words}](?path=/docs/guide-${STORYBOOK_PAGES[name]}--docs)`
      : words.endsWith('.md')
        ? `\`docs/${words}\``
        : `${words} (\`docs/${name}.md\`)`,
  );
}
