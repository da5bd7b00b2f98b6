import { brotliDecompressSync, constants, inflateRawSync } from 'node:zlib';
import { type BaseStream, BrotliStream, DecodeStream, FlateStream, Stream } from 'pdfjs-dist/build/pdf.worker.mjs';
import { allowance } from '../allowance.ts';
import { numberAt } from './objects.ts';

const pdfjsInflate = FlateStream.prototype.readBlock;
const pdfjsGrow = DecodeStream.prototype.ensureBuffer;

/** Small enough for Node to take it from its pool when a stream is tiny, and most are. */
const MIN_CHUNK_BYTES = 1024;
const MAX_CHUNK_BYTES = 1 << 20;
/** What page content commonly inflates by. */
const TYPICAL_RATIO = 8;

function decompress(stream: DecodeStream, input: Uint8Array, method: typeof inflateRawSync, finishFlush: number): void {
  const chunkSize = Math.min(MAX_CHUNK_BYTES, MIN_CHUNK_BYTES + input.length * TYPICAL_RATIO);
  let output: Buffer;
  try {
    output = method(input, { chunkSize, finishFlush, maxOutputLength: Math.max(1, allowance.bytesLeft) });
  } catch (error) {
    if (error instanceof RangeError) allowance.spendBytes(Infinity);
    throw error;
  }
  allowance.spendBytes(output.length);
  stream.buffer = new Uint8Array(output.buffer, output.byteOffset, output.length);
  stream.bufferLength = output.length;
  stream.eof = true;
}

function inflate(this: FlateStream): void {
  const input = this.stream.getBytes();
  try {
    decompress(this, input, inflateRawSync, constants.Z_SYNC_FLUSH);
  } catch {
    allowance.check();
    // zlib gives nothing of a corrupt stream; pdf.js gives what comes before the fault.
    this.stream = new Stream(input);
    this.readBlock = pdfjsInflate;
  }
}

function unbrotli(this: BrotliStream): void {
  decompress(this, this.stream.getBytes(), brotliDecompressSync, constants.BROTLI_OPERATION_FLUSH);
}

/** Every other filter grows its buffer through this. */
function growWithinAllowance(this: DecodeStream, size: number): Uint8Array {
  if (size > this.buffer.length) allowance.spendBytes(size - (this.buffer.length >> 1));
  return pdfjsGrow.call(this, size);
}

/** Makes our bundled copy of pdf.js inflate natively, and every filter count against the allowance. */
export function installFilters(): void {
  FlateStream.prototype.readBlock = inflate;
  BrotliStream.prototype.readBlock = unbrotli;
  DecodeStream.prototype.ensureBuffer = growWithinAllowance;
}

/** The decoded bytes, or as many as come before a fault. */
export function salvageBytes(stream: BaseStream): { bytes: Uint8Array; whole: boolean } {
  try {
    stream.reset();
    // pdf.js puts an empty stream in the place of one whose filter cannot start.
    const bytes = stream.getBytes();
    return { bytes, whole: bytes.length > 0 || stream instanceof DecodeStream || !hasEncodedData(stream) };
  } catch {
    allowance.check();
    const { buffer, bufferLength } = stream as DecodeStream;
    return { bytes: buffer.subarray(0, bufferLength), whole: false };
  }
}

/** An empty stream takes up to this many bytes when it is encoded. */
const EMPTY_ENCODED_BYTES = 8;

const hasEncodedData = (stream: BaseStream): boolean => (numberAt(stream.dict, 'Length') ?? 0) > EMPTY_ENCODED_BYTES;
