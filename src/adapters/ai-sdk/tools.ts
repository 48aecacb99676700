import type { ToolItem } from '../../model/index.js';
import { compact } from '../../model/json.js';
import type { TranslatorContext } from '../kit/chat-adapter.js';
import { isRunningTool, toolOutput } from '../kit/content.js';
import { ALLOW, DENY, subjectOf } from '../kit/request-desk.js';
import type { OfType } from '../kit/shape.js';
import { asJson } from '../kit/untrusted.js';
import { imageIn } from './extras.js';
import type { AiSdkReply, Chunk } from './protocol.js';
import type { Steps } from './steps.js';

type ToolChunk = OfType<Chunk, `tool-${string}`>;

/** One turn's tool calls and their approvals. */
export class Tools {
  /** By `toolCallId`, which a later step may use again. */
  readonly #itemIds = new Map<string, string>();
  /** The call that each approval is for. */
  readonly #approvals = new Map<string, string | undefined>();
  readonly #unanswered = new Set<string | undefined>();
  /** The calls that only the app can move on: by running them, or by sending the user's decision. */
  readonly #forApp = new Set<string | undefined>();
  /** The calls of a provider's own image tool. */
  readonly #drawing = new Set<string | undefined>();

  constructor(
    private readonly context: TranslatorContext<AiSdkReply>,
    private readonly steps: Steps,
  ) {}

  get running(): boolean {
    return [...this.#unanswered].some((id) => isRunningTool(this.context.out.get(id)));
  }

  /** The last step left the next move to the app. */
  get waiting(): boolean {
    return this.steps.ids.some((id) => this.#forApp.has(id) && isRunningTool(this.context.out.get(id)));
  }

  write(chunk: ToolChunk): void {
    switch (chunk.type) {
      case 'tool-input-start':
      case 'tool-input-available':
        this.#writeCall(chunk);
        break;
      case 'tool-input-error':
        this.#writeCall(chunk);
        this.#writeResult(chunk.toolCallId, { status: 'failed', error: chunk.errorText });
        break;
      case 'tool-output-available': {
        const status = chunk.preliminary ? 'running' : 'completed';
        const id = this.#itemIds.get(chunk.toolCallId);
        const image = this.#drawing.has(id) ? imageIn(chunk.output) : undefined;
        this.#writeResult(chunk.toolCallId, {
          status,
          output: image ? undefined : toolOutput(chunk.output),
          error: undefined,
        });
        if (image) this.context.out.set({ ...image, id: id!, status });
        break;
      }
      case 'tool-output-error':
        this.#writeResult(chunk.toolCallId, { status: 'failed', error: chunk.errorText });
        break;
      case 'tool-output-denied':
        return this.#writeResult(chunk.toolCallId, { status: 'declined' });
      case 'tool-approval-request':
        return this.#ask(chunk);
      case 'tool-approval-response': {
        const { out, requests } = this.context;
        if (!chunk.approved)
          out.update(this.#approvals.get(chunk.approvalId), { status: 'declined', error: chunk.reason });
        return requests.resolve(chunk.approvalId, { optionId: chunk.approved ? ALLOW.id : DENY.id });
      }
    }
    const { toolCallId, providerMetadata, toolMetadata } = chunk;
    const id = this.#itemIds.get(toolCallId);
    this.steps.describe(id, providerMetadata);
    this.steps.describe(id, toolMetadata && { toolMetadata });
  }

  #writeCall(chunk: OfType<ToolChunk, `tool-input-${string}`>): void {
    const { out } = this.context;
    const { toolCallId, toolName: name, title } = chunk;
    const details = compact({ name, title, input: 'input' in chunk ? asJson(chunk.input) : undefined });
    let id = this.#itemIds.get(toolCallId);
    if (id && out.inLastTurn(id) && isRunningTool(out.get(id))) out.update(id, details);
    else id = this.steps.add({ kind: 'tool', id: toolCallId, status: 'running', ...details });
    this.#itemIds.set(toolCallId, id);
    this.#unanswered.add(id);
    if (name === 'image_generation' && chunk.providerExecuted) this.#drawing.add(id);
    if (chunk.type === 'tool-input-available' && !chunk.providerExecuted) this.#forApp.add(id);
  }

  #ask({ approvalId, toolCallId, reason, isAutomatic }: OfType<ToolChunk, 'tool-approval-request'>): void {
    const { out, requests } = this.context;
    const callId = this.#itemIds.get(toolCallId);
    this.#approvals.set(approvalId, callId);
    // A policy on the server answers these: the user has nothing to decide.
    if (isAutomatic) return;
    requests.ask({
      key: approvalId,
      callId,
      question: { ...subjectOf(out.get(callId)), text: reason, options: [ALLOW, DENY] },
      respond: (option) => ({ id: approvalId, approved: option.id === ALLOW.id }),
    });
    this.steps.adopt();
    this.#forApp.add(callId);
  }

  #writeResult(toolCallId: string, result: Partial<ToolItem>): void {
    const callId = this.#itemIds.get(toolCallId);
    // A call that has run was approved, even if not through this adapter.
    this.context.requests.resolveCall(callId, { optionId: result.status === 'declined' ? DENY.id : ALLOW.id });
    this.context.out.update(callId, result);
    this.#forApp.delete(callId);
    if (result.status !== 'running') this.#unanswered.delete(callId);
  }
}
