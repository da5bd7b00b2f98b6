import {
  type Conversion,
  createExtractor,
  defaultJobs,
  type ExtractOptions,
  FIRST_SUFFIXES,
  type Format,
  joinFiles,
} from '@pdfx/extract';
import type { Command } from 'commander';
import { tuneEngineFor } from '../engine.ts';
import { addOptionFlags, optionsOf } from '../flags.ts';
import { DOCUMENTS, findInputs, type Input } from '../inputs.ts';
import { addLanguagesFlag, readLanguages } from '../language-file.ts';
import { Ledger } from '../ledger.ts';
import { withMapFile } from '../map-file.ts';
import { OutputFolder, print } from '../outputs.ts';
import { ExitCode, type Finish, ProgressBar, reportFailure, reportWarnings, say, usageError } from '../report.ts';

interface Flags {
  out?: string;
  jobs?: string;
  skipExisting?: boolean;
  langPath?: string;
  languages?: string;
  map?: string;
}

function checkDestination(inputs: readonly Input[], format: Format, { out, skipExisting }: Flags): void {
  if (out !== undefined) return;
  if (skipExisting) throw usageError('--skip-existing needs --out.');
  if (inputs.length > 1 && ['html', 'csv', 'pdf'].includes(format))
    throw usageError(`--format ${format} needs --out for several files.`);
  if (format === 'pdf' && process.stdout.isTTY) throw usageError('--format pdf needs --out, or > and a file.');
}

async function printConversion(input: Input, { files }: Conversion, format: Format, several: boolean): Promise<void> {
  if (several && format === 'markdown') await print(`<!-- file ${input.name.replace(/--|[<>\n]/g, '_')} -->\n\n`);
  if (several && format === 'text') await print(`==> ${input.name} <==\n`);
  await print(joinFiles(files));
}

async function writeConversion(folder: OutputFolder, input: Input, { files }: Conversion): Promise<void> {
  for (const { suffix, bytes } of files) await folder.write(input, suffix, bytes);
}

async function extractAll(args: string[], flags: Flags): Promise<number> {
  const options: ExtractOptions = {
    password: process.env.PDFX_PASSWORD,
    ...optionsOf(flags),
    langPath: flags.langPath,
    languages: await readLanguages(flags.languages),
  };
  const { format = 'markdown' } = options;
  const jobs = Number(flags.jobs ?? defaultJobs());
  const found = findInputs(args, DOCUMENTS);
  checkDestination(found, format, flags);
  const folder = flags.out === undefined ? undefined : new OutputFolder(flags.out, found);
  // Before any work, and before an original can pass for its own redacted copy.
  if (format === 'pdf') for (const input of found) folder?.pathOf(input, FIRST_SUFFIXES.pdf);
  const ledger = flags.out === undefined ? undefined : new Ledger(flags.out, FIRST_SUFFIXES[format], found);
  const inputs = flags.skipExisting ? ledger!.unfinished() : found;
  // Where the order cannot show, large files go first, so that no thread is left alone with one at the end.
  if (folder && flags.map === undefined) inputs.sort((a, b) => (b.size ?? 0) - (a.size ?? 0));
  tuneEngineFor(inputs);
  const extractor = createExtractor({ jobs });
  const progress = new ProgressBar(inputs.length);
  let failed = 0;
  let printed: Promise<void> = Promise.resolve();

  async function convert(input: Input, index: number): Promise<Conversion> {
    if (input.error) throw input.error;
    const onProgress: ExtractOptions['onProgress'] = ({ pagesDone, pagesTotal }) =>
      progress.update(index, pagesDone / pagesTotal);
    const run = (more?: ExtractOptions): Promise<Conversion> =>
      extractor.convert(input.source, { ...options, onProgress, ...more });
    return flags.map === undefined ? run() : withMapFile(flags.map, run);
  }

  async function deliver(input: Input, converting: Promise<Conversion>): Promise<void> {
    try {
      const conversion = await converting;
      progress.clear();
      if (folder) await ledger!.record(input, () => writeConversion(folder, input, conversion));
      else await printConversion(input, conversion, format, inputs.length > 1);
      if (conversion.files.length === 0) say(`${input.name}: no table was found.`);
      reportWarnings(conversion.warnings, input.name);
    } catch (error) {
      failed++;
      reportFailure(error, input.name);
    }
  }

  const waiting = inputs.entries();
  async function takeInputs(): Promise<void> {
    for (const [index, input] of waiting) {
      const converting = convert(input, index);
      converting.catch(() => {});
      // Standard output keeps the order of the inputs.
      printed = folder ? deliver(input, converting) : printed.then(() => deliver(input, converting));
      await printed;
      progress.update(index, 1);
    }
  }
  // Files that share a map take turns, so that its numbers follow their order.
  await Promise.all(Array.from({ length: flags.map === undefined ? 2 * jobs : 1 }, takeInputs));
  progress.clear();
  if (failed > 0 && inputs.length > 1) say(`${failed} of ${inputs.length} inputs failed.`);
  return failed > 0 ? ExitCode.InputFailed : ExitCode.Done;
}

export function addExtractCommand(program: Command, finish: Finish): void {
  const command = program
    .command('extract', { isDefault: true })
    .description('extract text and structure from PDFs and images of pages')
    .argument('<inputs...>', 'files, folders, http(s) URLs, or - for standard input')
    .option('-o, --out <folder>', 'write one file for each input here, not to standard output');
  addLanguagesFlag(addOptionFlags(command))
    .option('--map <file>', 'redact, and keep the values here for "pdfx restore"; PDFX_MAP_KEY encrypts it')
    .option('--lang-path <folder>', 'a folder of more Tesseract models')
    .option('-j, --jobs <number>', 'threads to use (default: one for each core, and for each 450 MB)')
    .option('--skip-existing', 'pass over inputs that have their output, to resume a batch')
    .addHelpText('after', '\nPDFX_PASSWORD gives the password without showing it in the process list.')
    .action(async (args: string[], flags: Flags) => finish(await extractAll(args, flags)));
}
