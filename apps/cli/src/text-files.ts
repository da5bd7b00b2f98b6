import { extname } from 'node:path';
import { loadSource, PdfxError } from '@pdfx/extract';
import type { Command } from 'commander';
import { keepHeapSmall } from './engine.ts';
import { findInputs, type Input } from './inputs.ts';
import { OutputFolder, print } from './outputs.ts';
import { ExitCode, reportFailure, usageError } from './report.ts';

export interface TextFlags {
  out?: string;
  map?: string;
  encoding: string;
}

/** Gives a text's new form, in pieces. */
export type Rewrite = (text: string, input: Input) => AsyncIterable<{ text: string }> | Iterable<{ text: string }>;

/** Sets up the rewriting of a batch, such as by taking its map. Nothing of the batch is written before it has ended. */
export type WithRewrite = <T>(batch: (rewrite: Rewrite) => Promise<T>) => Promise<T>;

interface TextFile {
  input: Input;
  text: string;
  encode(text: string): Buffer;
}

const TEXT_FILES = /\.(txt|text|md|markdown|csv|tsv|log)$/i;
/** A text, its new form and its values are all in memory at once. */
const MAX_TEXT_BYTES = 50 * 2 ** 20;
/** In characters. Small files share one reading and writing of the map, up to so much text. */
const BATCH_LENGTH = 16_000_000;

/** Decodes and encodes without loss, or not at all. A byte order mark names the encoding, and stays in the text. */
async function readerOf(named: string): Promise<(input: Input) => Promise<TextFile>> {
  const [{ default: iconv }, { getBOMEncoding }] = await Promise.all([
    import('iconv-lite'),
    import('@exodus/bytes/encoding-lite.js'),
  ]);
  if (!iconv.encodingExists(named)) throw usageError('--encoding must be a name such as utf-16le or windows-1252.');
  return async (input) => {
    if (input.error) throw input.error;
    const bytes = await loadSource(input.source, { maxBytes: MAX_TEXT_BYTES, allowPrivate: true });
    const encoding = getBOMEncoding(bytes) ?? named;
    const decode = (from: Uint8Array): string => iconv.decode(from, encoding, { stripBOM: false });
    const encode = (text: string): Buffer => iconv.encode(text, encoding, { addBOM: false });
    const text = decode(bytes);
    if (text.startsWith('%PDF-'))
      throw new PdfxError('INVALID_TEXT', 'This is a PDF. Use "pdfx extract --pii redact".');
    if (text.includes('\0') || !encode(text).equals(bytes)) {
      const advice = 'If it is text in another encoding, name that with --encoding, such as utf-16le or windows-1252.';
      throw new PdfxError('INVALID_TEXT', `This is not ${encoding} text. ${advice}`);
    }
    return {
      input,
      text,
      encode(piece) {
        const encoded = encode(piece);
        if (decode(encoded) === piece) return encoded;
        throw new PdfxError('INVALID_TEXT', `A value has characters that ${encoding} lacks. Save the file as UTF-8.`);
      },
    };
  };
}

export const addTextFlags = (command: Command): Command =>
  command
    .argument('<inputs...>', 'text files, folders, or - for standard input')
    .option('-o, --out <folder>', 'write one file for each input here, not to standard output')
    .option('--encoding <name>', 'the encoding of the text', 'utf-8');

async function rewritten({ input, text, encode }: TextFile, rewrite: Rewrite): Promise<Buffer[]> {
  const pieces: Buffer[] = [];
  for await (const piece of rewrite(text, input)) pieces.push(encode(piece.text));
  return pieces;
}

/** Rewrites each input in turn, in its own encoding, and gives the exit code. */
export async function rewriteTexts(
  args: readonly string[],
  { out, map, encoding }: TextFlags,
  withRewrite: WithRewrite,
): Promise<number> {
  const read = await readerOf(encoding);
  const inputs = findInputs(args, TEXT_FILES);
  if (out === undefined && inputs.length > 1) throw usageError('Several files need --out.');
  if (inputs.some(({ size = Infinity }) => size > BATCH_LENGTH)) keepHeapSmall();
  let exitCode: number = ExitCode.Done;
  let folder: OutputFolder | undefined;

  async function attempt(input: Input, step: () => Promise<unknown>): Promise<void> {
    await step().catch((error) => {
      exitCode = ExitCode.InputFailed;
      reportFailure(error, input.name);
    });
  }

  async function finish(batch: TextFile[]): Promise<void> {
    const outputs = new Map<Input, Buffer[]>();
    await withRewrite(async (rewrite) => {
      for (const file of batch.splice(0))
        await attempt(file.input, async () => outputs.set(file.input, await rewritten(file, rewrite)));
    });
    // Made once the map file exists, so that no output replaces that either.
    if (out !== undefined) folder ??= new OutputFolder(out, [...inputs, ...findInputs(map ? [map] : [], TEXT_FILES)]);
    for (const [input, pieces] of outputs) {
      const bytes = Buffer.concat(pieces.splice(0));
      const suffix = input.path === undefined ? '.txt' : extname(input.path);
      await attempt(input, () => (folder ? folder.write(input, suffix, bytes) : print(bytes)));
    }
  }

  const batch: TextFile[] = [];
  let length = 0;
  for (const input of inputs) {
    await attempt(input, async () => {
      batch.push(await read(input));
      length += batch.at(-1)!.text.length;
    });
    if (batch.length > 0 && (length > BATCH_LENGTH || input === inputs.at(-1))) {
      await finish(batch);
      length = 0;
    }
  }
  return exitCode;
}
