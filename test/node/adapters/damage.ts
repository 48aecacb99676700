import fc from 'fast-check';

function* pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    yield [...path, key];
    yield* pathsIn(value[key], [...path, key]);
  }
}

const replacement = fc.oneof(
  fc.constantFrom(undefined, null, '', '__proto__', 'constructor', -1, 1e99, [], {}, [null]),
  fc.jsonValue({ maxDepth: 2 }),
);

/** One of the messages, with one of its fields, at any depth, missing or replaced. */
export const damaged = (messages) =>
  fc.tuple(fc.constantFrom(...messages), fc.nat(), replacement).map(([message, pick, value]) => {
    const copy = JSON.parse(JSON.stringify(message));
    const paths = [...pathsIn(copy)];
    const path = paths[pick % paths.length];
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
    return copy;
  });
