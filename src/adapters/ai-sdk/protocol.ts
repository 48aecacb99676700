import {
  anything,
  boolean,
  list,
  maybe,
  maybeBoolean,
  maybeNumber,
  maybeString,
  object,
  string,
  variants,
} from '../kit/shape.js';

const provided = { providerMetadata: anything };
const source = { url: maybeString, title: maybeString };
const citation = object({
  source: object({ ...source, ...provided, id: maybeString }),
  startIndex: maybeNumber,
  endIndex: maybeNumber,
  citedText: maybeString,
});
const citations = maybe(list(citation));
const file = { url: string, mediaType: string };
const onCall = { toolCallId: string, toolMetadata: anything };
const call = { ...onCall, toolName: string, title: maybeString, providerExecuted: maybeBoolean };

export const userPart = variants('type', { text: { text: string }, file: { ...file, filename: maybeString } });
export const userParts = list(userPart);

/** The parts that look the same in a stream and in a stored message. */
const wholeParts = {
  'source-url': { ...source, sourceId: maybeString },
  'source-document': { title: string, sourceId: maybeString },
  'reasoning-file': { ...file, ...provided },
  'steering-message': { id: string, parts: userParts },
  custom: { ...provided, kind: string },
};

/** `UIMessageChunk`, but for data, whose `type` holds its name. */
export const chunk = variants('type', {
  ...wholeParts,
  file: { ...file, ...provided },
  start: { messageId: maybeString, messageMetadata: anything },
  'message-metadata': { messageMetadata: anything },
  'start-step': {},
  'reset-step': {},
  'text-start': { ...provided, id: string },
  'text-delta': { ...provided, id: string, delta: string },
  'text-end': { ...provided, id: string, citations },
  'reasoning-start': { ...provided, id: string },
  'reasoning-delta': { ...provided, id: string, delta: string },
  'reasoning-end': { ...provided, id: string },
  'tool-input-start': { ...call, ...provided },
  'tool-input-available': { ...call, ...provided, input: anything },
  'tool-input-error': { ...call, ...provided, input: anything, errorText: string },
  'tool-approval-request': { toolCallId: string, approvalId: string, reason: maybeString, isAutomatic: maybeBoolean },
  'tool-approval-response': { approvalId: string, approved: boolean, reason: maybeString },
  'tool-output-available': { ...onCall, ...provided, output: anything, preliminary: maybeBoolean },
  'tool-output-error': { ...onCall, ...provided, errorText: string },
  'tool-output-denied': { toolCallId: string },
  finish: { finishReason: maybeString, messageMetadata: anything },
  abort: {},
  error: { errorText: string },
});

/** `UIMessage`. Its parts are read one by one. */
export const message = object({ id: maybeString, role: string, metadata: anything, parts: list(anything) });

/** `UIMessagePart`, but for tools and data, whose `type` holds their name. */
export const part = variants('type', {
  ...wholeParts,
  file: { ...file, ...provided, filename: maybeString },
  text: { ...provided, text: string, state: maybeString, citations },
  reasoning: { ...provided, text: string, state: maybeString },
  'step-start': {},
});

/** `ToolUIPart` and `DynamicToolUIPart` */
export const toolPart = object({
  ...call,
  toolName: maybeString,
  state: string,
  input: anything,
  rawInput: anything,
  output: anything,
  preliminary: maybeBoolean,
  errorText: maybeString,
  callProviderMetadata: anything,
  resultProviderMetadata: anything,
  approval: maybe(
    object({
      id: string,
      approved: maybeBoolean,
      requestReason: maybeString,
      reason: maybeString,
      isAutomatic: maybeBoolean,
    }),
  ),
});

/** A stored file has a name, which a streamed one lacks. */
export type Chunk = ReturnType<typeof chunk> & { readonly filename?: string };
export type UserPart = ReturnType<typeof userPart>;
export type TextCitation = ReturnType<typeof citation>;

/** The argument of `addToolApprovalResponse`. */
export interface AiSdkReply {
  readonly id: string;
  readonly approved: boolean;
}
