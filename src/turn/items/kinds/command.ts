import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { TfTerminal } from '../../../content/terminal/terminal.js';
import type { CommandItem } from '../../../model/index.js';
import { piecesOfOutput } from '../../../model/output-pieces.js';
import { fileIcon, searchIcon, terminalIcon } from '../../../theme/icons.js';
import { shortenPath, splitPath } from '../../../ui/row/paths.js';
import { spellControls, visibleControls } from '../../../ui/visible-controls.js';
import { textBox } from '../details.js';
import type { ItemKind } from '../item-kind.js';
import { fitsRow, ONE_LINE_LENGTH } from '../short-text.js';
import { fieldTexts } from '../texts.js';

/** A short command is not repeated in its detail: its open row wraps, if it must, to show all of it. */
const rowSaysAll = ({ command, explores }: CommandItem): boolean =>
  !explores?.length && command.length <= ONE_LINE_LENGTH && fitsRow(command);

export const command: ItemKind<CommandItem> = {
  label({ command, explores = [], cwd }, { strings }) {
    const [step] = explores;
    const path = step?.path && shortenPath(step.path, cwd);
    if (explores.length > 1 && explores.every(({ type, path }) => type === 'read' && path)) {
      const names = new Set(explores.map(({ path }) => splitPath(path!).name));
      return { icon: fileIcon, verb: strings.read, target: [...names].join(', ') };
    }
    if (explores.length === 1 && step?.type === 'search' && step.query) {
      const target = path && path !== '.' ? strings.within(step.query, path) : step.query;
      return { icon: searchIcon, verb: strings.search, target };
    }
    if (explores.length === 1 && step?.type !== 'search' && path) {
      return { icon: fileIcon, verb: strings[step.type], target: path, format: 'path' };
    }
    return { icon: terminalIcon, verb: strings.run, target: command, format: 'code', ran: true };
  },
  row: (item, { strings }, open) => ({
    wraps: open && rowSaysAll(item),
    ...(!!item.exitCode && { tone: 'danger', status: strings.exitCode(item.exitCode) }),
  }),
  shortestTime: 0,
  hasDetail: () => true,
  detail(item, { state, strings: { exitCode: exit }, localize }) {
    const strings = localize.strings.detail;
    const { command, cwd, output = '', exitCode, error } = item;
    const isScript = !fitsRow(command);
    const heads = !isScript && !rowSaysAll(item);
    const isRunning = state === 'running' || state === 'lingering';
    return html`${isScript ? textBox(strings.command, command) : nothing}
      <tf-terminal
        exportparts="output"
        .output=${live(output)}
        .pieces=${piecesOfOutput(item)}
        .fromEnd=${state !== 'completed'}
        .bare=${!isScript && !heads}
        ?hidden=${!heads && !output}
      >
        ${heads ? html`<code class="command" slot="heading">${visibleControls(command)}</code>` : nothing}
      </tf-terminal>
      <p class="facts chrome">
        ${output || error ? nothing : html`<span>${isRunning ? strings.noOutputYet : strings.noOutput}</span>`}
        ${exitCode === 0 ? html`<span>${exit(exitCode)}</span>` : nothing}
        ${
          cwd
            ? html`<span title=${spellControls(cwd)}
                >${strings.workingDirectory} <bdi dir="ltr">${visibleControls(shortenPath(cwd))}</bdi></span
              >`
            : nothing
        }
      </p>`;
  },
  handOn(item, root) {
    const terminal = root.querySelector<TfTerminal>('.detail > tf-terminal:last-of-type');
    if (terminal) Object.assign(terminal, { output: item.output, pieces: piecesOfOutput(item) });
  },
  opens({ output, explores, outlivesTurn }, state) {
    const unfinished =
      state === 'running' ? !explores : state === 'stopped' || (state === 'lingering' && !!outlivesTurn);
    return !!output && (unfinished || state === 'failed');
  },
  texts: ({ command, output }) => [...fieldTexts('exact', { command }), ...fieldTexts('terminal', { output })],
};
