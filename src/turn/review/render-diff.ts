import { html } from 'lit';
import { chunkOfView } from '../../content/diff/diff.js';
import type { FileChange } from '../../model/index.js';
import { DIFF_PARTS } from '../exported-parts.js';

const chunk = chunkOfView(() => import('./thread-diff.js'));

/** The changes of a turn, or of one of its items, as diffs that can be reviewed where they stand. */
export const renderDiff = (changes: readonly FileChange[], turnId: string, itemId?: string) =>
  html`<tf-diff
    exportparts=${DIFF_PARTS}
    .viewChunk=${chunk}
    .turnId=${turnId}
    .itemId=${itemId}
    .changes=${changes}
  ></tf-diff>`;
