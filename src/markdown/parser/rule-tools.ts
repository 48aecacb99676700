import type { Env, StateBlock, StateInline } from 'markdown-it';

export interface BlockEnv extends Env {
  /** The source as tables read it: see `maskBars`. */
  masked: string;
  /** In a text that may go on, the number of its lines that are complete. */
  completeLines?: number;
  /** Set by the parse: a formula was opened in vain, which only the lines below it show. */
  hasStrayFormula?: boolean;
}

export interface InlineEnv extends Env {
  /** More of the message may come, definitions included. */
  open: boolean;
  /** More of this very text may come. */
  growing: boolean;
  /** Set by the parse: the text ends in markers that are only half there. */
  endsInMarkers?: boolean;
}

/** Matches a sticky pattern at the parser's position, within what it may read. */
export function matchAt(pattern: RegExp, { src, pos, posMax }: StateInline): RegExpExecArray | null {
  pattern.lastIndex = pos;
  return pattern.exec(posMax < src.length ? src.slice(0, posMax) : src);
}

/** Whether the parser is reading, at the top level, a text that is still growing. */
export const isGrowing = (state: StateInline): boolean =>
  (state.env as InlineEnv).growing && state.posMax === state.src.length;

/** A line without its containers' markers and its indentation. */
export const lineText = (state: StateBlock, line: number): string =>
  state.src.slice(state.bMarks[line]! + state.tShift[line]!, state.eMarks[line]);

/** The character that a line starts with, unless the line is indented as code. */
export const lineStart = (state: StateBlock, line: number): string | undefined =>
  state.sCount[line]! - state.blkIndent < 4 ? state.src[state.bMarks[line]! + state.tShift[line]!] : undefined;
