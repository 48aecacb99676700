import { html, nothing } from 'lit';
import type { ActivityStrings } from '../../i18n/catalogs/activity.js';
import type {
  AgentItem,
  CommandItem,
  Item,
  MessageItem,
  PlanItem,
  ToolItem,
  WebSearchItem,
} from '../../model/index.js';
import { checkIcon, circleIcon, icon } from '../../theme/icons.js';
import type { Settings } from '../shared/settings.js';
import { spellControls, visibleControls } from '../shared/visible-controls.js';
import { fitsRow, toolName } from './describe.js';
import type { ListLimit } from './list-limit.js';
import { fileLink, webLink } from '../row/links.js';
import { shortenPath } from '../row/paths.js';
import type { TurnState, WorkState } from '../row/work-state.js';

export interface DetailContext extends TurnState {
  readonly state: WorkState;
  readonly strings: ActivityStrings;
  readonly settings: Settings;
  readonly turnId: string;
  readonly limit: ListLimit;
}

/** Longer plain text goes in a scrolling box, which also bounds what is drawn. */
const PROSE_LENGTH = 2000;
const ONE_LINE_LENGTH = 64;

const isEmpty = (value: unknown) =>
  value == null || value === '' || (typeof value === 'object' && !Object.keys(value).length);

const textBox = (label: string, text: string) =>
  html`<tf-terminal exportparts="output" .label=${label} .text=${text}></tf-terminal>`;

/** An open row is redrawn by every toggle on the page, and by its clock. */
const jsonTexts = new WeakMap<object, string>();

function jsonText(value: unknown): string {
  if (typeof value !== 'object' || !value) return String(value);
  if (!jsonTexts.has(value)) {
    const text = JSON.stringify(value, null, 2);
    jsonTexts.set(value, text.length <= ONE_LINE_LENGTH ? text.replace(/\n */g, ' ') : text);
  }
  return jsonTexts.get(value)!;
}

const valueBox = (label: string, value: unknown) => textBox(label, jsonText(value));

function prose(label: string, text: string | undefined, className = '') {
  if (!text) return nothing;
  if (text.length > PROSE_LENGTH || text.includes('\x1b')) return textBox(label, text);
  return html`<p class="text ${className}" dir="auto">${text}</p>`;
}

export const renderMarkdown = (
  message: MessageItem,
  { turnId, settings }: Pick<DetailContext, 'turnId' | 'settings'>,
) => html`<tf-commentary .message=${message} .turnId=${turnId} .inherited=${settings}></tf-commentary>`;

function reasoningDetail(item: MessageItem, context: DetailContext) {
  const { raw } = item;
  const summarized = /\S/.test(item.text);
  return html`${summarized ? renderMarkdown(raw ? { ...item, cutOff: false, truncated: false } : item, context) : nothing}
  ${summarized && raw ? html`<p class="caption chrome">${context.strings.rawReasoning}</p>` : nothing}
  ${raw ? renderMarkdown({ ...item, id: `${item.id}:raw`, text: raw }, context) : nothing}`;
}

/** A short command is not repeated in its detail: its open row wraps, if it must, to show all of it. */
export const rowSaysAll = ({ command, explores }: CommandItem): boolean =>
  !explores?.length && command.length <= ONE_LINE_LENGTH && fitsRow(command);

function commandDetail(item: CommandItem, { state, strings }: DetailContext) {
  const { command, cwd, output = '', exitCode } = item;
  const isScript = !fitsRow(command);
  const heads = !isScript && !rowSaysAll(item);
  return html`${isScript ? textBox(strings.command, spellControls(command)) : nothing}
    <tf-terminal
      exportparts="output"
      .label=${strings.output}
      .text=${output}
      .fromEnd=${state !== 'completed'}
      .bare=${!isScript && !heads}
      ?hidden=${!heads && !output}
    >
      ${heads ? html`<code class="command" slot="heading">${visibleControls(command)}</code>` : nothing}
    </tf-terminal>
    <p class="facts chrome">
      ${output ? nothing : html`<span>${state === 'running' ? strings.noOutputYet : strings.noOutput}</span>`}
      ${exitCode === 0 ? html`<span>${strings.exitCode(exitCode)}</span>` : nothing}
      ${
        cwd
          ? html`<span title=${spellControls(cwd)}
              >${strings.workingDirectory} <bdi dir="ltr">${visibleControls(shortenPath(cwd))}</bdi></span
            >`
          : nothing
      }
    </p>`;
}

function toolDetail(item: ToolItem, { strings, settings, limit }: DetailContext) {
  const { title, input, output = [], error } = item;
  return html`${title ? html`<p class="caption">${visibleControls(toolName(item))}</p>` : nothing}
  ${prose(strings.error, error, 'error')} ${isEmpty(input) ? nothing : valueBox(strings.arguments, input)}
  ${limit
    .take(output)
    .map((content) =>
      content.type === 'image'
        ? html`<tf-image exportparts="image" .url=${content.url} .inherited=${settings}></tf-image>`
        : valueBox(
            strings.result,
            content.type === 'text' ? content.text : content.type === 'json' ? content.value : content,
          ),
    )}${limit.renderNotice(output)}`;
}

function webDetail({ url, results = [] }: WebSearchItem, { limit }: DetailContext) {
  return html`<ul>
      ${(results.length ? limit.take(results) : [{ url }]).map((result) => html`<li class="source">${webLink(result)}</li>`)}
    </ul>
    ${limit.renderNotice(results)}`;
}

function planDetail({ explanation, steps }: PlanItem, { strings, limit }: DetailContext) {
  const names = { pending: strings.stepPending, running: strings.stepRunning, completed: strings.stepCompleted };
  return html`${prose(strings.plan, explanation)}
    <ol>
      ${limit.take(steps).map(
        ({ text, status }) =>
          html`<li class="step" data-status=${status}>
            ${icon(status === 'completed' ? checkIcon : circleIcon)}
            <span class="visually-hidden">${names[status]}: </span><span dir="auto">${text}</span>
          </li>`,
      )}
    </ol>
    ${limit.renderNotice(steps)}`;
}

function agentDetail(
  { prompt, items, status }: AgentItem,
  { strings, turnId, settings, live, stopped }: DetailContext,
) {
  // The work of a sub-agent that gave up has stopped, although the turn goes on.
  const gaveUp = status === 'failed' || status === 'declined';
  return html`${prose(strings.details, prompt, 'prompt')}
    <tf-activity-list
      nested
      exportparts="row, detail, commentary, output, diff, image"
      .items=${items}
      .turnId=${turnId}
      .inherited=${settings}
      .live=${live && !gaveUp}
      .stopped=${stopped || gaveUp}
    ></tf-activity-list>`;
}

/** What draws an item's detail, or undefined if it has none. */
export function detailOf(item: Item, context: DetailContext): (() => unknown) | undefined {
  const { strings, settings } = context;
  const when = (present: unknown, draw: () => unknown) => (present ? draw : undefined);
  switch (item.kind) {
    case 'message':
      return when(/\S/.test(item.text) || item.raw, () => reasoningDetail(item, context));
    case 'command':
      return () => commandDetail(item, context);
    case 'file-change':
      return when(item.changes.length, () => html`<tf-diff exportparts="diff" .changes=${item.changes}></tf-diff>`);
    case 'tool':
      return when(!isEmpty(item.input) || item.output?.length || item.error, () => toolDetail(item, context));
    case 'web-search':
      return when(item.results?.length || item.url, () => webDetail(item, context));
    case 'plan':
      return when(item.steps.length || item.explanation, () => planDetail(item, context));
    case 'agent':
      return when(item.items.length || item.prompt, () => agentDetail(item, context));
    case 'image':
      return when(
        item.url ?? item.path,
        () =>
          html`${item.url ? html`<tf-image exportparts="image" .url=${item.url} .alt=${item.alt} .inherited=${settings}></tf-image>` : nothing}
          ${item.path ? html`<p class="text">${fileLink(item.path)}</p>` : nothing}`,
      );
    case 'notice': {
      const cut = fitsRow(item.text) ? undefined : item.text;
      return when(cut ?? item.detail, () => [prose(strings.notice, cut), prose(strings.details, item.detail)]);
    }
    default: {
      const data = item.kind === 'unknown' ? item.data : { ...item, id: undefined, kind: undefined };
      return when(item.kind === 'unknown' ? !isEmpty(data) : Object.keys(item).length > 2, () =>
        valueBox(strings.details, data),
      );
    }
  }
}
