import { ThreadReader } from './thread-reader.js';

/**
 * The scrolling whole: a thread's turns, with every tool wired together.
 *
 * @tag tf-transcript
 */
export class TfTranscript extends ThreadReader {}

declare global {
  interface HTMLElementTagNameMap {
    'tf-transcript': TfTranscript;
  }
}
