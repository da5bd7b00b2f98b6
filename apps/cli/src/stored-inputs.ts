import { loadSource, type Options, PdfxError, type Result } from '@pdfx/extract';
import type { Input } from './inputs.ts';

const STORED_RESULT = /\.json$/i;
const PLAIN_TEXT = /\.(txt|text|md|markdown)$/i;
/** A result is one string before it is parsed. */
const MAX_BYTES = 500_000_000;

async function textOf({ source }: Input, { maxBytes = MAX_BYTES }: Options): Promise<string> {
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
  const bytes = await loadSource(source, { maxBytes: Math.min(maxBytes, MAX_BYTES), allowPrivate: true });
  if (bytes.length === 0) throw new PdfxError('EMPTY_FILE', 'The file is empty.');
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new PdfxError('INVALID_TEXT', 'This is not UTF-8 or UTF-16 text. Save it as one of them.');
  }
}

function parseResult(json: string): Result {
  const notResult = (cause: string): PdfxError =>
    new PdfxError('INVALID_TEXT', `This is not a result that "pdfx extract --format json" wrote: ${cause}.`);
  let result: Result | null;
  try {
    result = JSON.parse(json);
  } catch {
    // The parser's message quotes the file.
    throw notResult('it is not valid JSON, or it holds several values');
  }
  if (result?.schemaVersion === undefined) throw notResult('it has no schemaVersion');
  return result;
}

/** What a `.json` or a text file holds. Nothing for any other input, which is to be read as a document. */
export async function readStored(input: Input, options: Options): Promise<Result | { text: string } | undefined> {
  if (STORED_RESULT.test(input.name)) return parseResult(await textOf(input, options));
  return PLAIN_TEXT.test(input.name) ? { text: await textOf(input, options) } : undefined;
}
