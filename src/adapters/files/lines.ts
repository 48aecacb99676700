/** The longest line that is read, in UTF-16 code units. Parsing a line cannot be paused. */
export const MAX_LINE_LENGTH = 64_000_000;
/** A stream may hand over a whole file at once. */
const SLICE_BYTES = 1 << 17;

export interface Line {
  /** Counted from 1, blank lines included. */
  readonly number: number;
  /** Undefined for a line that is too long. */
  readonly text: string | undefined;
  /** No line break follows it. */
  readonly last: boolean;
}

export interface Batch {
  readonly lines: readonly Line[];
  /** How much of the stream has been read. */
  readonly bytes: number;
}

/** The lines of a UTF-8 stream, a few at a time. Leaving the loop early cancels the stream. */
export async function* readLines(stream: ReadableStream<Uint8Array>, signal?: AbortSignal): AsyncGenerator<Batch> {
  const [reader, decoder] = [stream.getReader(), new TextDecoder()];
  const cancel = () => void reader.cancel().catch(() => {});
  let [number, bytes] = [0, 0];
  let open: string | undefined = '';
  const extend = (more: string) => {
    open = open !== undefined && open.length + more.length <= MAX_LINE_LENGTH ? open + more : undefined;
  };

  signal?.addEventListener('abort', cancel);
  try {
    signal?.throwIfAborted();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      for (let start = 0; start < chunk.value.length; start += SLICE_BYTES) {
        signal?.throwIfAborted();
        const slice = chunk.value.subarray(start, start + SLICE_BYTES);
        const pieces = decoder.decode(slice, { stream: true }).split('\n');
        const rest = pieces.pop()!;
        const lines = pieces.map((piece) => {
          extend(piece);
          const line = { number: ++number, text: open, last: false };
          open = '';
          return line;
        });
        extend(rest);
        yield { lines, bytes: (bytes += slice.length) };
      }
    }
    signal?.throwIfAborted();
    extend(decoder.decode());
    yield { lines: [{ number: ++number, text: open, last: true }], bytes };
  } finally {
    signal?.removeEventListener('abort', cancel);
    cancel();
  }
}

/** Lets the page paint and take input. A timer would do too, but a hidden tab runs only one a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}
