import { nameOf, splitAtControls } from '../../ui/visible-controls.js';
import type { Piece } from '../colours/pieces.js';
import type { Span } from './changed-words.js';
import type { DiffLine, LineType } from './hunks.js';

const SIGNS: Partial<Record<LineType, string>> = { added: '+', removed: '−' };

/** A line, or a part of a very long one. */
export interface RowContent extends DiffLine {
  readonly changed?: readonly Span[];
  readonly isContinued?: boolean;
  readonly goesOn?: boolean;
}

function span(className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement('span');
  element.className = className;
  element.append(...children);
  return element;
}

/** A text with hidden characters shows those as chips, in place of its colours. */
function stretchesOf(text: string, pieces: readonly Piece[] | undefined): readonly { text: string; colour?: string }[] {
  const parts = splitAtControls(text);
  if (parts.length === 1 && pieces) return pieces;
  return parts.map((part, index) => ({ text: part, colour: index % 2 ? 'control' : undefined }));
}

function nodesOf({ text, changed = [] }: RowContent, pieces?: readonly Piece[]): (Node | string)[] {
  const stretches = stretchesOf(text, pieces);
  const between = (start: number, end: number) => {
    const nodes: (Node | string)[] = [];
    let offset = 0;
    for (const { text: whole, colour } of stretches) {
      const part = whole.slice(Math.max(0, start - offset), Math.max(0, end - offset));
      offset += whole.length;
      if (part) nodes.push(colour ? span(colour, colour === 'control' ? nameOf(part) : part) : part);
    }
    return nodes;
  };
  const marked = changed.flatMap(([start, end], index) => {
    const words = between(start, end);
    return [...between(changed[index - 1]?.[1] ?? 0, start), ...(words.length ? [span('changed', ...words)] : [])];
  });
  return [...marked, ...between(changed.at(-1)?.[1] ?? 0, Infinity)];
}

const codeOf = (row: RowContent, pieces?: readonly Piece[]) => [...nodesOf(row, pieces), row.goesOn ? '' : '\n'];

export function drawRow(element: HTMLElement, row: RowContent, pieces?: readonly Piece[]): void {
  const { type, before, after, isContinued } = row;
  // Without a role, Chromium runs all the rows together as the text of their box.
  element.role = 'paragraph';
  if (type === 'hunk' || type === 'note') {
    element.className = `${type} chrome`;
    return element.replaceChildren(...nodesOf(row));
  }
  const numbers = span('numbers chrome');
  numbers.ariaHidden = 'true';
  numbers.setAttribute('data-before', `${isContinued ? '' : (before ?? '')}`);
  numbers.setAttribute('data-after', `${isContinued ? '' : (after ?? '')}`);
  element.className = `line ${type}`;
  element.replaceChildren(
    numbers,
    span('sign chrome', isContinued ? '' : (SIGNS[type] ?? '')),
    span('code', ...codeOf(row, pieces)),
  );
}

/** Gives a drawn line of code other colours. Its numbers and sign keep their layout. */
export function recolourRow(element: HTMLElement, row: RowContent, pieces?: readonly Piece[]): void {
  element.querySelector('.code')!.replaceChildren(...codeOf(row, pieces));
}
