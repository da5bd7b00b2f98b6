import { brotliDecompressSync, inflateRawSync } from 'node:zlib';
import {
  type BaseStream,
  BrotliStream,
  DecodeStream,
  FlateStream,
  Lexer,
  Parser,
  Stream,
} from 'pdfjs-dist/build/pdf.worker.mjs';
import { allowance, attempt } from '../allowance.ts';
import { asName, type Dict, listAt, numberAt, numbersAt } from './objects.ts';

const pdfjsInflate = FlateStream.prototype.readBlock;
const pdfjsGrow = DecodeStream.prototype.ensureBuffer;

/** Small enough for Node to take it from its pool when a stream is tiny, and most are. */
const MIN_CHUNK_BYTES = 1024;
const MAX_CHUNK_BYTES = 1 << 20;
/** What page content commonly inflates by. */
const TYPICAL_RATIO = 8;

/** Parsed objects take many times the memory of their bytes, so a stream of them gets this share of the limit. */
const OBJECT_STREAM_SHARE = 1 / 16;
/** What an entry of a cross-reference stream takes once it is parsed, in bytes. */
const XREF_ENTRY_BYTES = 100;

/** What a stream of `size` bytes counts as against the limit. */
function weightOf(dict: Dict | undefined, size: number): number {
  if (dict?.has('First')) return size / OBJECT_STREAM_SHARE;
  const fieldWidths = dict?.has('W') ? numbersAt(dict, 'W', 3) : undefined;
  return fieldWidths ? (size / (fieldWidths[0]! + fieldWidths[1]! + fieldWidths[2]!)) * XREF_ENTRY_BYTES : size;
}

function spend({ dict }: DecodeStream, bytes: number, size: number): void {
  allowance.spendBytes(weightOf(dict, size) > allowance.limits.maxInflatedBytes ? Infinity : bytes);
}

/** Gives a stream all of its decoded bytes at once. */
export function fill(stream: DecodeStream, output: Uint8Array): void {
  spend(stream, output.length, output.length);
  stream.buffer = output;
  stream.bufferLength = output.length;
  stream.eof = true;
}

function decompress(input: Uint8Array, method: typeof inflateRawSync): Uint8Array {
  const chunkSize = Math.min(MAX_CHUNK_BYTES, MIN_CHUNK_BYTES + input.length * TYPICAL_RATIO);
  try {
    const output = method(input, { chunkSize, maxOutputLength: Math.max(1, allowance.bytesLeft) });
    return new Uint8Array(output.buffer, output.byteOffset, output.length);
  } catch (error) {
    if (error instanceof RangeError) allowance.spendBytes(Infinity);
    throw error;
  }
}

/** Starting zlib takes longer than so short a stream, and the same few open and close every page of a file. */
const SHORT = { inputBytes: 256, outputBytes: 1024, kept: 256 };
/** What short streams inflate to, by their bytes. */
const inflatedBefore = new Map<string, Uint8Array>();

export const forgetStreams = (): void => inflatedBefore.clear();

function inflateOnce(input: Uint8Array): Uint8Array {
  if (input.length > SHORT.inputBytes) return decompress(input, inflateRawSync);
  const key = Buffer.from(input.buffer, input.byteOffset, input.length).toString('latin1');
  const output = inflatedBefore.get(key) ?? decompress(input, inflateRawSync);
  if (inflatedBefore.size >= SHORT.kept) forgetStreams();
  if (output.length <= SHORT.outputBytes) inflatedBefore.set(key, output);
  return output;
}

/** Some producers end a stream with this, and never finish it. Nothing is lost. */
const FLUSH_MARK = Buffer.from([0, 0, 0xff, 0xff]);
const broken = new WeakSet<BaseStream>();

function inflate(this: FlateStream): void {
  const input = this.stream.getBytes();
  try {
    fill(this, inflateOnce(input));
  } catch {
    allowance.check();
    // zlib gives nothing of a corrupt or cut-short stream; pdf.js gives what comes before the fault.
    if (input.length > 0 && !Buffer.from(input.subarray(-12)).includes(FLUSH_MARK)) broken.add(this);
    this.stream = new Stream(input);
    this.readBlock = pdfjsInflate;
  }
}

function unbrotli(this: BrotliStream): void {
  fill(this, decompress(this.stream.getBytes(), brotliDecompressSync));
}

/** Every other filter grows its buffer through this. */
function growWithinAllowance(this: DecodeStream, size: number): Uint8Array {
  if (size > this.buffer.length) spend(this, size - (this.buffer.length >> 1), size);
  return pdfjsGrow.call(this, size);
}

/** Makes our bundled copy of pdf.js inflate natively, and every filter count against the allowance. */
export function installFilters(): void {
  FlateStream.prototype.readBlock = inflate;
  BrotliStream.prototype.readBlock = unbrotli;
  DecodeStream.prototype.ensureBuffer = growWithinAllowance;
}

const GENERAL_FILTER = /^(Fl|LZW|RL|A85|AHx|Crypt|(Flate|LZW|RunLength|ASCII85|ASCIIHex|Brotli)Decode)$/;

/** It has no filter that is left undone: no image codec, and none that is unknown. */
export const decodesFully = ({ dict }: BaseStream): boolean =>
  listAt(dict, 'Filter').every((filter) => GENERAL_FILTER.test(asName(filter) ?? ''));

/** An empty stream takes up to this many bytes when it is encoded. */
const EMPTY_ENCODED_BYTES = 8;

/** The decoded bytes, or as many as come before a fault. */
export function salvageBytes(stream: BaseStream): { bytes: Uint8Array; whole: boolean } {
  stream.reset();
  if (stream instanceof DecodeStream) {
    const bytes = attempt(() => stream.getBytes());
    return {
      bytes: bytes ?? stream.buffer.subarray(0, stream.bufferLength),
      whole: bytes !== undefined && !broken.has(stream) && decodesFully(stream),
    };
  }
  const bytes = stream.getBytes();
  allowance.spendBytes(bytes.length);
  // pdf.js puts an empty stream in the place of one whose filter cannot start.
  const replaced = bytes.length === 0 && (numberAt(stream.dict, 'Length') ?? 0) > EMPTY_ENCODED_BYTES;
  return { bytes, whole: !replaced && decodesFully(stream) };
}

/** `source` starts at the image's `BI`. */
export const parseInlineImage = (source: Uint8Array): BaseStream =>
  new Parser({ lexer: new Lexer(new Stream(source)) }).getObj() as BaseStream;
