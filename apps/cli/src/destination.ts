import { joinFiles, type OutputFile } from '@pdfx/extract';
import type { BatchFlags } from './batch.ts';
import type { Input } from './inputs.ts';
import { Ledger } from './ledger.ts';
import { OutputFolder, print } from './outputs.ts';
import { usageError } from './report.ts';

/** Where each input's own output goes: into `--out`, or to standard output. */
export interface Destination {
  folder?: OutputFolder;
  /** The inputs that are still to be read. */
  pending(): Input[];
  put(input: Input, files: readonly OutputFile[]): Promise<void>;
  /** For one large file that is still being derived. */
  putParts(input: Input, parts: AsyncIterable<Uint8Array>): Promise<void>;
}

/** `suffix` is that of an input's first output. */
export function destinationOf(inputs: Input[], { out, skipExisting }: BatchFlags, suffix: string): Destination {
  if (out === undefined) {
    if (skipExisting) throw usageError('--skip-existing needs --out.');
    return {
      pending: () => inputs,
      put: (_, files) => print(joinFiles(files)),
      async putParts(_, parts) {
        for await (const part of parts) await print(part);
      },
    };
  }
  const folder = new OutputFolder(out, inputs);
  const ledger = new Ledger(out, suffix, inputs);
  return {
    folder,
    pending: () => (skipExisting ? ledger.unfinished() : inputs),
    put: (input, files) =>
      ledger.record(input, async () => {
        for (const file of files) await folder.write(input, file.suffix, file.bytes);
      }),
    putParts: (input, parts) => ledger.record(input, () => folder.write(input, suffix, parts)),
  };
}
