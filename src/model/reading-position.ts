/** The stored form of where a reader is in a thread. */
export interface ReadingPosition {
  readonly version: 1;
  /** The key of the scope that it was taken in. */
  readonly scope: string;
  /** The first line in view. Missing while the reader follows the newest content. */
  readonly line?: ReadingLine;
}

export interface ReadingLine {
  readonly turnId: string;
  readonly itemId?: string;
  /** Where the line starts in the message's projection, so that it is found again at another width. */
  readonly offset?: number;
  /** How far that line, else the item, else the turn, is under the top of the view, in CSS pixels. */
  readonly top: number;
}

const isOptional = (value: unknown, test: (value: unknown) => boolean) => value === undefined || test(value);

function isLine(value: unknown): boolean {
  const { turnId, itemId, offset, top } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof turnId === 'string' &&
    Number.isFinite(top) &&
    isOptional(itemId, (id) => typeof id === 'string') &&
    isOptional(offset, (at) => Number.isInteger(at) && (at as number) >= 0)
  );
}

/** The value, if it is a reading position of this format. Otherwise it throws. */
export function checkReadingPosition(value: unknown): ReadingPosition {
  const { version, scope, line } = (value ?? {}) as Record<string, unknown>;
  if (version === 1 && typeof scope === 'string' && isOptional(line, isLine)) return value as ReadingPosition;
  throw new TypeError('Not a reading position of version 1.');
}
