/** The parsed tree. It is immutable, and what an update leaves unchanged mostly keeps its identity. */

export interface Span {
  readonly type: 'strong' | 'em' | 's' | 'code';
  readonly children: readonly Inline[];
}

export interface Link {
  readonly type: 'link';
  /** As written, and so not yet safe. Missing while it is still arriving. */
  readonly href?: string;
  readonly title?: string;
  readonly children: readonly Inline[];
}

export interface Image {
  readonly type: 'image';
  /** As written, and so not yet safe. Missing while it is still arriving. */
  readonly src?: string;
  readonly title?: string;
  readonly alt: string;
}

export interface Formula {
  readonly type: 'math';
  readonly tex: string;
  /** `display` is a formula on a line of its own inside a paragraph. */
  readonly mode: 'inline' | 'display' | 'block';
  readonly pending: boolean;
}

export interface FootnoteMark {
  readonly type: 'footnote-mark';
  readonly label: string;
  /** Missing until the footnote has arrived. */
  readonly number?: number;
}

export type Inline = string | Span | Link | Image | Formula | FootnoteMark | { readonly type: 'br' };

/** A block that holds text. */
export interface Leaf {
  readonly type: 'p' | 'h1' | 'h2' | 'h3' | 'h4' | 'h5' | 'h6' | 'th' | 'td';
  readonly children: readonly Inline[];
  readonly align?: string;
  readonly source: string;
  /** The definitions that the text asked for, so that it can be parsed again when one of them arrives. */
  readonly labels?: readonly string[];
}

export type AlertKind = 'note' | 'tip' | 'important' | 'warning' | 'caution';

export interface Quote {
  readonly type: 'blockquote';
  readonly alert?: AlertKind;
  readonly children: readonly Block[];
}

export interface List {
  readonly type: 'ul' | 'ol';
  readonly start: number;
  readonly loose: boolean;
  readonly children: readonly Item[];
}

export interface Item {
  readonly type: 'li';
  /** Set on tasks only. */
  readonly checked?: boolean;
  readonly children: readonly Block[];
}

export interface Table {
  readonly type: 'table';
  /** The header comes first. */
  readonly children: readonly Row[];
}

export interface Row {
  readonly type: 'tr';
  readonly children: readonly Leaf[];
}

export interface Code {
  readonly type: 'pre';
  readonly language: string;
  readonly lines: readonly string[];
  /** More lines may come. */
  readonly pending: boolean;
}

export interface Footnote {
  readonly type: 'footnote';
  readonly number: number;
  readonly children: readonly Block[];
}

export type Block = Leaf | Quote | List | Table | Code | Formula | Footnote | { readonly type: 'hr' };

export type MarkdownNode = Block | Item | Row | Inline;

export const isLeaf = (node: Block | Item | Row): node is Leaf => 'source' in node;
