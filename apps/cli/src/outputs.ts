import { existsSync, mkdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PdfxError } from '@pdfx/extract';
import type { Input } from './inputs.ts';

const require = createRequire(import.meta.url);

/** The same for every path and link that leads to a file. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** Node's recursive `mkdir` never returns where a folder that exists refuses children with ENOENT, as /proc does. */
function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another run may have made it meanwhile.
    if (!existsSync(path)) throw error;
  }
}

/** The folder of `--out`. A file in it is whole or absent, and never replaces an input. */
export class OutputFolder {
  readonly #folder: string;
  readonly #inputs: ReadonlySet<string | undefined>;

  constructor(folder: string, inputs: readonly Input[]) {
    this.#folder = folder;
    this.#inputs = new Set(inputs.flatMap(({ path }) => (path && identityOf(path)) ?? []));
  }

  has(input: Input, suffix: string): boolean {
    return existsSync(join(this.#folder, input.stem + suffix));
  }

  write(input: Input, suffix: string, content: string | Uint8Array): void {
    const path = join(this.#folder, input.stem + suffix);
    if (this.#inputs.has(identityOf(path))) {
      throw new PdfxError('OUTPUT_FAILED', `The output would replace the input ${path}. Choose another --out.`);
    }
    // Loaded here, since it would delay the start of every run.
    const writeFileAtomic: typeof import('write-file-atomic') = require('write-file-atomic');
    const data =
      typeof content === 'string' ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
    try {
      makeFolder(dirname(path));
      // The rename keeps the file whole when the process is ended; waiting for the disk would cost more than the extraction.
      writeFileAtomic.sync(path, data, { fsync: false });
    } catch (error) {
      throw new PdfxError('OUTPUT_FAILED', `${path} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
    }
  }
}

let watchingStdout = false;

/** Resolves when standard output has taken the content. A reader that has left, such as `head`, ends the run quietly. */
export function print(content: string | Uint8Array): Promise<void> {
  if (!watchingStdout)
    process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' && process.exit());
  watchingStdout = true;
  return new Promise((resolve, reject) => {
    process.stdout.write(content, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE') resolve();
      else reject(new PdfxError('OUTPUT_FAILED', `Standard output cannot be written (${error.code}).`));
    });
  });
}
