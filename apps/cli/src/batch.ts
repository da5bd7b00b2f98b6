// What the commands that read many documents share.
import {
  createExtractor,
  defaultJobs,
  type ExtractOptions,
  type Extractor,
  type Options,
  type PdfxError,
  type Warning,
} from '@pdfx/extract';
import type { SharedMap } from '@pdfx/extract/pii';
import type { Command } from 'commander';
import { tuneEngineFor } from './engine.ts';
import { addOptionFlags, optionsOf } from './flags.ts';
import type { Input } from './inputs.ts';
import { addLanguagesFlag, readLanguages } from './language-file.ts';
import { readInRounds } from './map-file.ts';
import { ExitCode, ProgressBar, reportFailure, reportWarnings, say } from './report.ts';

export interface ReadingFlags {
  jobs?: string;
  langPath?: string;
  languages?: string;
  map?: string;
}

export interface BatchFlags extends ReadingFlags {
  out?: string;
  skipExisting?: boolean;
}

export const addReadingFlags = (command: Command, names?: readonly (keyof Options)[]): Command =>
  addLanguagesFlag(addOptionFlags(command, names))
    .option('--map <file>', 'redact, and keep the values here for "pdfx restore"; PDFX_MAP_KEY encrypts it')
    .option('--lang-path <folder>', 'a folder of more Tesseract models')
    .option('-j, --jobs <number>', 'threads to use (default: one for each core, and for each 450 MB)')
    .addHelpText('after', '\nPDFX_PASSWORD gives the password without showing it in the process list.');

export const addBatchFlags = (command: Command, names?: readonly (keyof Options)[]): Command =>
  addReadingFlags(command, names)
    .argument('<inputs...>', 'files, folders, http(s) URLs, or - for standard input')
    .option('--skip-existing', 'pass over inputs that have their output, to resume a batch');

export const readingOptions = async (flags: ReadingFlags): Promise<ExtractOptions> => ({
  password: process.env.PDFX_PASSWORD,
  ...optionsOf(flags),
  langPath: flags.langPath,
  languages: await readLanguages(flags.languages),
});

export interface BatchWork<Value> {
  /** `hooks` has what the batch adds to the options. */
  read(extractor: Extractor, input: Input, hooks: ExtractOptions): Promise<Value>;
  deliver(input: Input, value: Value): Promise<void> | void;
  onFailure?(input: Input, error: PdfxError): void;
  /** Whether values must be delivered in the order of the inputs. */
  inOrder: boolean;
}

/** Reads each input, reports its warnings or its failure, and gives the exit code. */
export async function runBatch<Value extends { warnings: Warning[] }>(
  given: readonly Input[],
  flags: BatchFlags,
  work: BatchWork<Value>,
): Promise<number> {
  const jobs = Number(flags.jobs ?? defaultJobs());
  // Where the order cannot show, large files go first, so that no thread is left alone with one at the end.
  const inputs =
    work.inOrder || flags.map !== undefined ? given : given.toSorted((a, b) => (b.size ?? 0) - (a.size ?? 0));
  tuneEngineFor(inputs);
  const extractor = createExtractor({ jobs });
  const progress = new ProgressBar(inputs.length);
  let failed = 0;
  let delivered: Promise<void> = Promise.resolve();

  async function read(input: Input, index: number, more?: ExtractOptions): Promise<Value> {
    if (input.error) throw input.error;
    const onProgress: ExtractOptions['onProgress'] = ({ pagesDone, pagesTotal }) =>
      progress.update(index, pagesDone / pagesTotal);
    return work.read(extractor, input, { onProgress, ...more });
  }

  async function deliver(input: Input, reading: Promise<Value>): Promise<void> {
    try {
      const value = await reading;
      progress.clear();
      await work.deliver(input, value);
      reportWarnings(value.warnings, input.name);
    } catch (error) {
      failed++;
      const failure = reportFailure(error, input.name);
      work.onFailure?.(input, failure);
    }
  }

  const waiting = inputs.entries();
  async function takeInputs(): Promise<void> {
    for (const [index, input] of waiting) {
      const reading = read(input, index);
      reading.catch(() => {});
      delivered = work.inOrder ? delivered.then(() => deliver(input, reading)) : deliver(input, reading);
      await delivered;
      progress.update(index, 1);
    }
  }

  if (flags.map === undefined) await Promise.all(Array.from({ length: 2 * jobs }, takeInputs));
  else {
    const readOne = (index: number, sharedMap: SharedMap): Promise<Value> =>
      read(inputs[index]!, index, { sharedMap }).finally(() => progress.update(index, 1));
    await readInRounds(flags.map, inputs.length, readOne, (index, reading) => deliver(inputs[index]!, reading));
  }
  progress.clear();
  if (failed > 0 && inputs.length > 1) say(`${failed} of ${inputs.length} inputs failed.`);
  return failed > 0 ? ExitCode.InputFailed : ExitCode.Done;
}
