import { nextTask } from '../../model/next-task.js';
import { FileBytes } from './bytes.js';
import { BrokenGzipError } from './errors.js';
import { LineSplitter, type Line } from './lines.js';
import { RecordSplitter } from './records.js';
import { TranscriptBuilder, type Transcript } from './transcript-builder.js';

export { UnrecognizedFileError, type RefusalReason } from './errors.js';
export type { FileFormat } from './format.js';
export type { LineProblem, Transcript } from './transcript-builder.js';

/** How long reading may hold the page, in milliseconds. */
const TIME_SLICE = 10;

/** A string is the file's text, not its path. */
export type TranscriptSource = Blob | ReadableStream<Uint8Array> | Uint8Array | string;

export interface ReadProgress {
  /** Of the file as it is stored, so before it is unpacked. */
  readonly bytes: number;
  /** Not known for a stream. */
  readonly total?: number;
}

export interface ReadOptions {
  readonly onProgress?: (progress: ReadProgress) => void;
  readonly signal?: AbortSignal;
  /** The thread or session to show from a trace that holds several. Defaults to the first. */
  readonly threadId?: string;
}

function open(source: TranscriptSource): [stream: ReadableStream<Uint8Array>, total?: number] {
  if (typeof source === 'string' || ArrayBuffer.isView(source)) return open(new Blob([source as BlobPart]));
  if (typeof source === 'object' && source) {
    if ('getReader' in source) return [source];
    if ('stream' in source) return [source.stream(), source.size];
  }
  throw new TypeError('readTranscript takes a File, a Blob, a ReadableStream, a Uint8Array or the text itself.');
}

/**
 * Reads a saved conversation without freezing the page. Lines that cannot be read are listed, and the rest still shows.
 * It rejects with an `UnrecognizedFileError`, with the signal's reason, or with the stream's own error.
 */
export async function readTranscript(
  source: TranscriptSource,
  { onProgress, signal, threadId }: ReadOptions = {},
): Promise<Transcript> {
  const [stream, total] = open(source);
  const bytes = new FileBytes(stream, signal);
  const [lines, records, builder] = [new LineSplitter(), new RecordSplitter(), new TranscriptBuilder(threadId)];
  let resumedAt = performance.now();
  const isDue = () => performance.now() - resumedAt > TIME_SLICE;

  async function pause(): Promise<void> {
    onProgress?.({ bytes: bytes.count, total });
    await nextTask();
    signal?.throwIfAborted();
    resumedAt = performance.now();
  }

  function* steps(batch: readonly Line[]): Generator<void> {
    for (const line of batch) for (const entry of records.push(line)) yield builder.add(entry);
  }

  async function run(work: Iterator<void>): Promise<void> {
    do if (isDue()) await pause();
    while (!work.next().done);
  }

  try {
    for await (const slice of bytes) await run(steps(lines.push(slice)));
    await run(steps([lines.end()]));
    for (const entry of records.end()) builder.add(entry);
  } catch (error) {
    if (!(error instanceof BrokenGzipError)) throw error;
    const last = lines.end();
    builder.addBrokenGzip(last.number);
    await run(steps([last]));
  }
  await run(builder.finish());
  await pause();
  return builder.result();
}
