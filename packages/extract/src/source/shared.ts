import type { FileHandle } from 'node:fs/promises';

/** From this size, threads share one copy of a file. Below it they get their own, which is freed sooner. */
export const SHARED_FROM_BYTES = 8_000_000;

export function forThreads(bytes: Uint8Array): Uint8Array {
  const large = bytes.length >= SHARED_FROM_BYTES;
  // A view would take all of its buffer along.
  if (large ? bytes.buffer instanceof SharedArrayBuffer : bytes.length === bytes.buffer.byteLength) return bytes;
  const copy = new Uint8Array(large ? new SharedArrayBuffer(bytes.length) : new ArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

/** Reads a file straight into shared memory, so that it is never held twice. */
export async function readShared(file: FileHandle, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(new SharedArrayBuffer(size));
  let length = 0;
  while (length < size) {
    const { bytesRead } = await file.read(bytes, length, size - length);
    if (bytesRead === 0) break;
    length += bytesRead;
  }
  return bytes.subarray(0, length);
}
