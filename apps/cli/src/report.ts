import { PdfxError, toPdfxError, type Warning } from '@pdfx/extract';

export const ExitCode = { Done: 0, InputFailed: 1, Usage: 2 } as const;

/** A command's way to give its exit code. */
export type Finish = (exitCode: number) => void;

export const usageError = (message: string): PdfxError => new PdfxError('INVALID_OPTIONS', message);

const CLEAR_LINE = '\r\u001b[2K';

let watchingStderr = false;

/** Writes one line to standard error, over the progress bar. A file's name cannot send codes to the terminal. */
export function say(line: string): void {
  // A reader that has left, as in `2>&1 | head`, must not end a batch or change its exit code.
  if (!watchingStderr) process.stderr.on('error', () => {});
  watchingStderr = true;
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}pdfx: ${line.replace(/\p{Cc}/gu, '?')}\n`);
}

export function reportFailure(cause: unknown, name?: string): PdfxError {
  const error = toPdfxError(cause, 'INTERNAL', 'Something unexpected failed');
  say(`${name === undefined ? '' : `${name}: `}error ${error.code}: ${error.message}`);
  return error;
}

function pageList(pages: readonly number[]): string {
  const ranges: [number, number][] = [];
  for (const page of pages) {
    const last = ranges.at(-1);
    if (last && page - last[1] <= 1 && page >= last[0]) last[1] = Math.max(last[1], page);
    else ranges.push([page, page]);
  }
  const list = ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
  return pages.length === 0 ? '' : ` (${pages.length > 1 ? 'pages' : 'page'} ${list})`;
}

/** A warning that many pages share is said once. */
export function reportWarnings(warnings: readonly Warning[], name: string): void {
  const pagesOf = new Map<string, number[]>();
  for (const { code, message, page, attachment } of warnings) {
    const text = `${name}${attachment ? ` > ${attachment}` : ''}: warning ${code}: ${message}`;
    if (!pagesOf.has(text)) pagesOf.set(text, []);
    if (page !== undefined) pagesOf.get(text)!.push(page);
  }
  for (const [text, pages] of pagesOf) say(text + pageList(pages));
}

const BAR_WIDTH = 24;

/** Shown on a terminal only. */
export class ProgressBar {
  readonly #shares: number[];
  #done = 0;

  constructor(files: number) {
    this.#shares = Array(files).fill(0);
  }

  /** `share` is how much of that file is done, from 0 to 1. */
  update(file: number, share: number): void {
    if (!process.stderr.isTTY) return;
    this.#done += share - this.#shares[file]!;
    this.#shares[file] = share;
    const done = this.#done / this.#shares.length;
    const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const files = this.#shares.length > 1 ? ` of ${this.#shares.length} files` : '';
    process.stderr.write(`${CLEAR_LINE}${bar} ${Math.round(done * 100)}%${files}`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
