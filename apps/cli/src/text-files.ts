import { extname } from 'node:path';
import { loadSource, PdfxError } from '@pdfx/extract';
import type { Command } from 'commander';
import { findInputs, type Input } from './inputs.ts';
import { OutputFolder, print } from './outputs.ts';
import { ExitCode, reportFailure, usageError } from './report.ts';

export interface TextFlags {
  out?: string;
  map?: string;
  encoding: string;
}

const TEXT_FILES = /\.(txt|text|md|markdown|csv|tsv|log)$/i;
/** The search holds several copies of a text in memory. */
const MAX_TEXT_BYTES = 50_000_000;

/** Encodes and decodes without loss, or not at all: the byte order mark stays in the text. */
async function codecOf(encoding: string) {
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(encoding)) throw usageError('--encoding must be a name such as utf-16le or windows-1252.');
  const decode = (bytes: Uint8Array): string => iconv.decode(Buffer.from(bytes), encoding, { stripBOM: false });
  const encode = (text: string): Buffer => iconv.encode(text, encoding, { addBOM: false });
  return {
    read(bytes: Uint8Array): string {
      const text = decode(bytes);
      if (text.startsWith('%PDF-'))
        throw new PdfxError('INVALID_TEXT', 'This is a PDF. Use "pdfx extract --pii redact".');
      if (!text.includes('\0') && encode(text).equals(bytes)) return text;
      const advice = 'If it is text in another encoding, name that with --encoding, such as utf-16le or windows-1252.';
      throw new PdfxError('INVALID_TEXT', `This is not ${encoding} text. ${advice}`);
    },
    write(text: string): Buffer {
      const bytes = encode(text);
      if (decode(bytes) === text) return bytes;
      throw new PdfxError('INVALID_TEXT', `A value has characters that ${encoding} lacks. Save the file as UTF-8.`);
    },
  };
}

export const addTextFlags = (command: Command): Command =>
  command
    .argument('<inputs...>', 'text files, folders, or - for standard input')
    .option('-o, --out <folder>', 'write one file for each input here, not to standard output')
    .option('--encoding <name>', 'the encoding of the text', 'utf-8');

/** Rewrites each input in turn, in its own encoding, and gives the exit code. */
export async function rewriteTexts(
  args: readonly string[],
  { out, map, encoding }: TextFlags,
  rewrite: (text: string, input: Input) => string | Promise<string>,
): Promise<number> {
  const codec = await codecOf(encoding);
  const inputs = findInputs(args, TEXT_FILES);
  if (out === undefined && inputs.length > 1) throw usageError('Several files need --out.');
  const mapFile = map === undefined ? [] : findInputs([map], TEXT_FILES);
  let exitCode: number = ExitCode.Done;
  let folder: OutputFolder | undefined;
  for (const input of inputs) {
    try {
      if (input.error) throw input.error;
      const text = codec.read(await loadSource(input.source, { maxBytes: MAX_TEXT_BYTES }));
      const bytes = codec.write(await rewrite(text, input));
      // Made once the map file exists, so that no output replaces that either.
      if (out !== undefined) folder ??= new OutputFolder(out, [...inputs, ...mapFile]);
      if (folder) await folder.write(input, input.path === undefined ? '.txt' : extname(input.path), bytes);
      else await print(bytes);
    } catch (error) {
      exitCode = ExitCode.InputFailed;
      reportFailure(error, input.name);
    }
  }
  return exitCode;
}
