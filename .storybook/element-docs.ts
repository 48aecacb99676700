import manifest from '../custom-elements.json';

export const elements = manifest.modules.flatMap(({ declarations }) => declarations);
const elementOf = (tag) => elements.find(({ tagName }) => tagName === tag);

/** The types that are JSON, and so can be edited in a panel. */
const JSON_TYPE = /^(readonly .*\[\]|Turn|MessageItem|Quote|Scope|ActionList<.*>)$/;

function controlOf(type) {
  if (type.startsWith("'")) return { control: 'inline-radio', options: type.match(/[\w-]+/g) };
  if (JSON_TYPE.test(type)) return { control: 'object' };
  return { control: { string: 'text', number: 'number', boolean: 'boolean' }[type] ?? false };
}

const row = (category, entry) => ({
  name: entry.name,
  description: entry.description,
  control: false,
  table: { category, type: { summary: entry.type?.text }, defaultValue: { summary: entry.default } },
});

function propertyRow(field) {
  const type = field.type.text.replace(/ \| undefined$/, '');
  const note = field.readonly ? ' Read-only.' : field.attribute ? ` Attribute: \`${field.attribute}\`.` : '';
  const { control, options } = field.readonly ? {} : controlOf(type);
  return {
    ...row('properties', { ...field, description: field.description + note, type: { text: type } }),
    ...(control && { control: { type: control }, options }),
  };
}

const methodRow = ({ name, description, parameters = [], return: result }) =>
  row('methods', { name: `${name}(${parameters.map(({ name }) => name).join(', ')})`, description, ...result });

/**
 * An element's table. Storybook's own reader leaves out methods and custom states, and lets a part or a slot replace
 * the property of the same name.
 */
export function extractArgTypes(tag) {
  const { members, events, slots, cssParts, cssStates = [], cssProperties } = elementOf(tag);
  const others = [
    ...members.filter(({ kind }) => kind === 'method').map(methodRow),
    ...Object.entries({ events, slots, parts: cssParts, states: cssStates }).flatMap(([category, entries]) =>
      entries.map((entry) => row(category, entry)),
    ),
    // The column for defaults is too narrow for these.
    ...cssProperties.map(({ name, default: value }) => row('tokens', { name, description: value })),
  ];
  return Object.fromEntries([
    ...members.filter(({ kind }) => kind === 'field').map((field) => [field.name, propertyRow(field)]),
    ...others.map((entry) => [`${entry.table.category} ${entry.name}`, entry]),
  ]);
}

export const extractComponentDescription = (tag) =>
  tag && `\`<${tag}>\`, from \`turnfold/define/${tag.slice('tf-'.length)}\`. ${elementOf(tag).description}`;
