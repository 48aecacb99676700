import type { Attachment, Metadata } from '../../model/index.js';
import { compact, isFields } from '../../model/json.js';
import type { PromptOptions } from '../adapter.js';
import type { Translator, TranslatorContext } from '../kit/chat-adapter.js';
import { attachmentType, CONTENT_FILTER, nonEmpty, OUTPUT_LIMIT } from '../kit/content.js';
import type { Prompt } from '../kit/turn-writer.js';
import { asFields, asList, lookUp, needString } from '../kit/untrusted.js';
import { customOf, DataParts, fileOf } from './extras.js';
import { additionsTo, chunksAfter } from './growing-message.js';
import { usageIn, withMetadata } from './metadata.js';
import * as protocol from './protocol.js';
import type { AiSdkReply, Chunk, UserPart } from './protocol.js';
import { Steps } from './steps.js';
import { chunksOf } from './stored-parts.js';
import { Texts } from './texts.js';
import { Tools } from './tools.js';

const FAILURES = {
  length: OUTPUT_LIMIT,
  'content-filter': CONTENT_FILTER,
  error: { message: 'The model stopped with an error.' },
};

interface UserMessage {
  readonly id?: string;
  readonly metadata?: unknown;
  readonly parts: readonly UserPart[];
}

const userMessage = ({ id, metadata, parts }: ReturnType<typeof protocol.message>): UserMessage => ({
  id,
  metadata,
  parts: protocol.userParts(parts, 'parts'),
});

/** What a host gives to `prompt`: text, or a message that may lack its role. */
const sentMessage = (value: unknown): UserMessage =>
  isFields(value)
    ? userMessage(protocol.message({ role: 'user', ...value }, 'the message'))
    : { parts: [{ type: 'text', text: needString(value, 'the prompt') }] };

function promptOf({ id, metadata, parts }: UserMessage): Prompt {
  const texts: string[] = [];
  const files: Attachment[] = [];
  for (const part of parts) {
    if (part.type === 'text') texts.push(part.text);
    else if (part.type === 'file')
      files.push(compact({ type: attachmentType(part.mediaType), name: part.filename, url: part.url }));
  }
  return { id, text: texts.join('\n'), attachments: nonEmpty(files), metadata: withMetadata(undefined, metadata) };
}

/** What is known of the turn that is being written. */
function turnState(context: TranslatorContext<AiSdkReply>) {
  const steps = new Steps(context.out);
  return {
    steps,
    texts: new Texts(context.out, steps),
    tools: new Tools(context, steps),
    data: new DataParts(context.out, steps),
    messageId: undefined as string | undefined,
    /** `lost`: the host ended the stream. `reopened`: it has come back, and may start over. */
    stream: undefined as 'lost' | 'reopened' | undefined,
    metadata: undefined as Metadata | undefined,
  };
}

export function aiSdkTranslator(context: TranslatorContext<AiSdkReply>): Translator {
  const { out, attempt } = context;
  let turn = turnState(context);

  function describeTurn(more: unknown): void {
    if (more === undefined) return;
    turn.metadata = withMetadata(turn.metadata, more);
    out.updateTurn({ metadata: turn.metadata });
    out.setUsage(usageIn(turn.metadata));
  }

  function start(messageId: string | undefined): void {
    const broke = out.status === 'failed' && turn.stream === 'lost';
    if (!out.running && messageId === turn.messageId && (broke || messageId !== undefined)) out.resume();
    else if (!out.running) {
      out.begin(messageId);
      turn = turnState(context);
    }
    turn.messageId = messageId ?? turn.messageId;
    turn.stream = broke && turn.stream ? 'reopened' : undefined;
    if (!turn.stream) turn.steps.startStream();
  }

  function finish(reason: string | undefined): void {
    const error = lookUp(FAILURES, reason);
    // An approval, or a tool that runs in the app, ends the stream. The turn goes on in the next one.
    const goesOn = !error && reason !== 'interrupted' && turn.tools.running;
    turn.texts.flush(!goesOn);
    if (error || reason === 'interrupted') {
      turn.texts.cut();
      out.end(error ? 'failed' : 'interrupted', error);
    } else if (!goesOn && out.running) {
      turn.texts.labelAnswer();
      out.end('completed');
    }
  }

  function settle(): void {
    turn.texts.flush(true);
    out.settle();
    if (out.status === 'completed') turn.texts.labelAnswer();
  }

  function write(chunk: Chunk): void {
    if (chunk.type === 'start') start(chunk.messageId);
    // Anything else goes on with a stream that the host took for lost.
    else if (out.status === 'failed' && chunk.type !== '?') out.reconnect();
    const { steps, texts } = turn;
    if (turn.stream && chunk.type !== 'start' && chunk.type !== '?') {
      // A stream that is replayed opens its parts again; one that goes on does not.
      if (turn.stream === 'reopened' && /^(start-step|.*-start)$/.test(chunk.type)) texts.reset(steps.reset('stream'));
      turn.stream = undefined;
    }
    switch (chunk.type) {
      case 'start':
      case 'message-metadata':
        return describeTurn(chunk.messageMetadata);
      case 'finish':
        describeTurn(chunk.messageMetadata);
        return finish(chunk.finishReason);
      case 'abort':
        texts.flush(true);
        return out.end('interrupted');
      case 'error':
        texts.flush(true);
        if (!out.turnId) out.begin();
        return out.end('failed', { message: chunk.errorText });
      case 'start-step':
        return steps.start();
      case 'reset-step':
        return texts.reset(steps.reset('step'));
      case 'text-start':
      case 'text-delta':
      case 'text-end':
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        return texts.write(chunk);
      case 'source-url':
      case 'source-document':
        return texts.addSource({ id: chunk.sourceId, title: chunk.title, url: 'url' in chunk ? chunk.url : undefined });
      case 'file':
      case 'reasoning-file':
        return void steps.add(fileOf(chunk), chunk.providerMetadata);
      case 'custom':
        // It opens every response of Anthropic's, and is about the response, not a part of it.
        if (chunk.kind === 'anthropic.message_start') return describeTurn({ [chunk.kind]: chunk.providerMetadata });
        return void steps.add(customOf(chunk), chunk.providerMetadata);
      case 'steering-message':
        out.prompt(promptOf(chunk), { steer: true });
        return void steps.adopt();
      case '?':
        return turn.data.write(chunk.name, chunk.data);
      default:
        return turn.tools.write(chunk);
    }
  }

  function writePrompt(message: UserMessage, options: PromptOptions = {}): void {
    if (!options.steer || !out.running) turn = turnState(context);
    out.prompt(promptOf(message), options);
    for (const part of message.parts) if (part.type === '?') turn.data.write(part.name, part.data);
    turn.steps.start();
    turn.steps.startStream();
  }

  return {
    read: (value) => write(protocol.chunk(value, 'the chunk')),
    prompt: (value, options) => writePrompt(sentMessage(value), options),
    restore(value) {
      const message = protocol.message(value, 'the message');
      if (message.role === 'user') {
        const prompt = userMessage(message);
        settle();
        writePrompt(prompt);
      } else if (message.role === 'assistant') {
        if (!out.turnId) out.begin(message.id);
        turn.messageId = message.id;
        turn.steps.start();
        describeTurn(message.metadata);
        for (const part of message.parts) attempt(part, () => chunksOf(part).forEach(write));
      }
    },
    opensTurn: (message) => asFields(message).role === 'user',
    restoreMore(message, before, now) {
      const [additions, parts] = [additionsTo(before, now), asList(asFields(message).parts)];
      for (const { index, readLength } of additions ?? [])
        attempt(parts[index], () => [...chunksAfter(parts[index], readLength)].forEach(write));
      return !!additions;
    },
    settle: () => (turn.tools.waiting ? turn.texts.flush(false) : settle()),
    flush() {
      turn.texts.flush(true);
      if (out.running) turn.stream = 'lost';
    },
  };
}
