import * as protocol from './protocol.js';
import type { Chunk } from './protocol.js';

const TEXT_CHUNKS = {
  text: { start: 'text-start', delta: 'text-delta', end: 'text-end' },
  reasoning: { start: 'reasoning-start', delta: 'reasoning-delta', end: 'reasoning-end' },
} as const;

export const isToolPart = (type: string): boolean => type === 'dynamic-tool' || type.startsWith('tool-');

function toolChunks(value: unknown, type: string): Chunk[] {
  const part = protocol.toolPart(value, 'a part');
  const { state, approval, toolCallId, toolMetadata, title, providerExecuted, output, preliminary } = part;
  const isWhole = state !== 'input-streaming';
  const chunks: Chunk[] = [
    {
      type: isWhole ? 'tool-input-available' : 'tool-input-start',
      toolCallId,
      toolName: part.toolName ?? type.slice('tool-'.length),
      title,
      providerExecuted,
      input: isWhole ? (part.input ?? part.rawInput) : part.input,
      toolMetadata,
      providerMetadata: part.callProviderMetadata,
    },
  ];
  if (approval && isWhole) {
    const { id: approvalId, approved, requestReason, reason, isAutomatic } = approval;
    chunks.push({ type: 'tool-approval-request', toolCallId, approvalId, reason: requestReason, isAutomatic });
    if (approved !== undefined) chunks.push({ type: 'tool-approval-response', approvalId, approved, reason });
  }
  const { resultProviderMetadata: providerMetadata, errorText = '' } = part;
  if (state === 'output-available')
    chunks.push({ type: 'tool-output-available', toolCallId, output, preliminary, toolMetadata, providerMetadata });
  if (state === 'output-error')
    chunks.push({ type: 'tool-output-error', toolCallId, errorText, toolMetadata, providerMetadata });
  if (state === 'output-denied') chunks.push({ type: 'tool-output-denied', toolCallId });
  return chunks;
}

/** The chunks that build a stored part, so that history and the stream are read by the same code. */
export function chunksOf(value: unknown): Chunk[] {
  const part = protocol.part(value, 'a part');
  const id = 'stored';
  switch (part.type) {
    case 'text':
    case 'reasoning': {
      const { start, delta, end } = TEXT_CHUNKS[part.type];
      const chunks: Chunk[] = [
        { type: start, id, providerMetadata: part.providerMetadata },
        { type: delta, id, delta: part.text, providerMetadata: undefined },
      ];
      const citations = 'citations' in part ? part.citations : undefined;
      if (part.state !== 'streaming') chunks.push({ type: end, id, citations, providerMetadata: undefined });
      return chunks;
    }
    case 'step-start':
      return [{ type: 'start-step' }];
    case '?':
      return isToolPart(part.name) ? toolChunks(value, part.name) : [part];
    default:
      return [part];
  }
}
