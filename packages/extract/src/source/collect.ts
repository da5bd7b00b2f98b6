import { Readable } from 'node:stream';
import { tooLarge, unlessAborted } from '@pdfx/core/internal';

async function collect(stream: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, length);
}

/** An iterator cannot be ended while it waits for a chunk; a stream can. */
function asReadable(stream: AsyncIterable<Uint8Array>): Readable {
  if (stream instanceof Readable) return stream;
  return stream instanceof ReadableStream ? Readable.fromWeb(stream as never) : Readable.from(stream);
}

/** Reads a stream whole. It stops, and ends the stream, as soon as that passes `maxBytes` or the signal aborts. */
export async function collectBytes(
  stream: AsyncIterable<Uint8Array>,
  maxBytes: number,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const readable = asReadable(stream);
  try {
    return await unlessAborted(collect(readable, maxBytes), signal);
  } finally {
    if (signal?.aborted) readable.destroy();
  }
}
