import { html } from 'lit';
import { expect, fireEvent, userEvent, waitFor } from 'storybook/test';
import './open-file/opener.js';
import { samples } from './open-file/samples.js';
import { deep, shownText } from './support/deep.js';
import { pressShows, shows } from './support/play.js';

export default {
  title: 'Open a file',
  parameters: { fill: true },
  render: () => html`<file-opener></file-opener>`,
};

async function drop({ canvasElement }, name, content) {
  await waitFor(() => expect(deep(canvasElement, 'input[type=file]')).toBeDefined());
  const event = Object.assign(new Event('drop', { cancelable: true }), {
    dataTransfer: { files: [new File([content], name)] },
  });
  await fireEvent(deep(canvasElement, 'file-opener'), event);
}

/** Drop a Codex rollout, `codex exec --json` output, a Claude Code session or a trace. It never leaves the browser. */
export const Empty = { play: shows('~/.codex/sessions') };

export const CodexRollout = { play: pressShows('Codex rollout', 'Math.round') };

export const ClaudeCodeSession = { play: pressShows('Claude Code', 'git status --short') };

export const BadLines = {
  async play(context) {
    const lines = (await samples['codex-exec']()).default.trim().split('\n');
    await drop(
      context,
      'run.jsonl',
      [...lines.toSpliced(3, 0, 'warning: no sandbox'), '{"type":"turn.sta'].join('\r\n'),
    );
    await shows('now rounds instead')(context);
    await userEvent.click(deep(context.canvasElement, '.problems summary'));
    await expect(shownText(deep(context.canvasElement, '.problems ul'))).toMatch(/4.*13/);
  },
};

export const NotATranscript = {
  async play(context) {
    await drop(context, 'prices.csv', 'sku,cents\nA-1,845\n');
    await shows('UTF-8')(context);
    await expect(shownText(deep(context.canvasElement, '.error'))).toContain('prices.csv');
  },
};
