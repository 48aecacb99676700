/** A stretch of a projection, in UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const covers = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Whether `offset` lies between the halves of a surrogate pair. */
export const splitsPair = (text: string, offset: number): boolean => (text.codePointAt(offset - 1) ?? 0) > 0xffff;

/** The span without white space at its ends and without half a character. Undefined if nothing is left. */
export function tidySpan(text: string, { start, end }: Span): Span | undefined {
  while (start < end && text[start] === ' ') start++;
  while (start < end && text[end - 1] === ' ') end--;
  if (start >= end) return undefined;
  return { start: splitsPair(text, start) ? start - 1 : start, end: splitsPair(text, end) ? end + 1 : end };
}
