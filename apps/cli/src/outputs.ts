import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { PdfxError } from '@pdfx/extract';
import { writeWhole } from '@pdfx/extract/internal';
import type { Input } from './inputs.ts';

export const cannotWrite = (what: string, error: unknown): PdfxError =>
  new PdfxError('OUTPUT_FAILED', `${what} cannot be written (${(error as NodeJS.ErrnoException).code}).`);

/** The same for every path and link that leads to a file. */
function identityOf(path: string | Buffer): string | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** Node's recursive `mkdir` never returns where a folder that exists refuses children with ENOENT, as /proc does. */
export function makeFolder(path: string): void {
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
    this.#inputs = new Set(inputs.flatMap(({ rawPath }) => (rawPath && identityOf(rawPath)) ?? []));
  }

  /** It throws for the path of an input. */
  pathOf(input: Pick<Input, 'stem'>, suffix: string): string {
    const path = join(this.#folder, input.stem + suffix);
    if (this.#inputs.has(identityOf(path))) {
      throw new PdfxError('OUTPUT_FAILED', `The output would replace the input ${path}. Choose another --out.`);
    }
    return path;
  }

  async write(
    input: Pick<Input, 'stem'>,
    suffix: string,
    content: string | Uint8Array | AsyncIterable<Uint8Array>,
  ): Promise<void> {
    const path = this.pathOf(input, suffix);
    try {
      makeFolder(dirname(path));
      // Not flushed: waiting for the disk would cost more than the extraction.
      await writeWhole(path, content);
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }
}

const STDOUT = 1;

let watchingStdout = false;

/** A reader that has left, such as `head`, ends the run quietly. */
function writeToReader(content: string | Uint8Array): Promise<void> {
  if (!watchingStdout)
    process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' && process.exit());
  watchingStdout = true;
  return new Promise((resolve, reject) => {
    process.stdout.write(content, (error?: NodeJS.ErrnoException | null) =>
      !error || error.code === 'EPIPE' ? resolve() : reject(error),
    );
  });
}

/** Resolves when standard output has taken all of the content. */
export async function print(content: string | Uint8Array): Promise<void> {
  try {
    if (process.stdout instanceof Socket) await writeToReader(content);
    // For a file, Node's own stream writes once and ignores how much the disk took.
    else writeFileSync(STDOUT, content);
  } catch (error) {
    throw cannotWrite('Standard output', error);
  }
}
