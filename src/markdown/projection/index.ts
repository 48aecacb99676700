import MarkdownIt from 'markdown-it';
import { textOfPiece, walkBody } from './walk-body.js';

export { textOfPiece, walkBody, type BodyPiece, type Boundary } from './walk-body.js';

/** The projection of text that is shown as typed: each run of white space is one space, and the ends are trimmed. */
export const projectPlain = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

/** The visible text of Markdown. `open` is for a text that is streaming or was cut off, as it is drawn then. */
export function projectMarkdown(source: string, open = false): string {
  const blocks = new MarkdownIt().parse(source, { open });
  const texts = blocks.map(
    (block) => block.children?.map(({ tag, content }) => (tag === 'br' ? ' ' : content)).join('') ?? block.content,
  );
  return projectPlain(texts.join(' '));
}

/** The projection, read from a drawn body. */
export const projectBody = (root: Node): string => projectPlain(Array.from(walkBody(root), textOfPiece).join(''));
