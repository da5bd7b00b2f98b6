import {
  COMPARISON_FORMATS,
  type Conversion,
  createExtractor,
  defaultJobs,
  type ExtractOptions,
  parseComparisonFormat,
  READING_OPTIONS,
  type Version,
  type VersionError,
  type Warning,
} from '@pdfx/extract';
import type { Command } from 'commander';
import { addReadingFlags, type ReadingFlags, readingOptions } from '../batch.ts';
import { tuneEngineFor } from '../engine.ts';
import { statsOf } from '../folders.ts';
import { DOCUMENTS, findInputs, type Input } from '../inputs.ts';
import { withMapFile } from '../map-file.ts';
import { OutputFolder, print } from '../outputs.ts';
import { ExitCode, type Finish, ProgressBar, reportFailure, reportWarnings, usageError } from '../report.ts';
import { readStored } from '../stored-inputs.ts';

interface Flags extends ReadingFlags {
  format?: string;
  out?: string;
}

const SIDES = ['before', 'after'] as const;
type Sides<T> = Record<(typeof SIDES)[number], T>;

function inputOf(argument: string): Input {
  const [input, another] = statsOf(argument)?.isDirectory() ? [] : findInputs([argument], DOCUMENTS);
  if (!input || another) throw usageError('OLD and NEW are one file each.');
  return input;
}

async function versionOf(inputs: Sides<Input>, version: keyof Sides<Input>, options: ExtractOptions): Promise<Version> {
  const input = inputs[version];
  try {
    if (input.error) throw input.error;
    return (await readStored(input, options)) ?? input.source;
  } catch (error) {
    throw Object.assign(error as Error, { version });
  }
}

async function compareInputs(inputs: Sides<Input>, { format, ...flags }: Flags): Promise<Conversion> {
  const progress = new ProgressBar(1);
  const options: ExtractOptions = {
    ...(await readingOptions(flags)),
    format: parseComparisonFormat(format),
    onProgress: ({ pagesDone, pagesTotal }) => progress.update(0, pagesDone / pagesTotal),
  };
  const [before, after] = [await versionOf(inputs, 'before', options), await versionOf(inputs, 'after', options)];
  tuneEngineFor(Object.values(inputs));
  const extractor = createExtractor({ jobs: Number(flags.jobs ?? defaultJobs()) });
  const run = (more?: ExtractOptions): Promise<Conversion> =>
    extractor.convertComparison(before, after, { ...options, ...more });
  return (flags.map === undefined ? run() : withMapFile(flags.map, run)).finally(() => progress.clear());
}

async function runComparison(older: string, newer: string, flags: Flags): Promise<number> {
  if (older === '-' && newer === '-') throw usageError('Only one version can come from standard input.');
  const inputs = { before: inputOf(older), after: inputOf(newer) };
  try {
    const { files, warnings } = await compareInputs(inputs, flags);
    const { suffix, bytes } = files[0]!;
    if (flags.out === undefined) await print(bytes);
    else await new OutputFolder(flags.out, Object.values(inputs)).write(inputs.after, `.changes${suffix}`, bytes);
    for (const side of SIDES) {
      const own = (warnings as (Warning & { version: string })[]).filter(({ version }) => version === side);
      reportWarnings(own, inputs[side].name);
    }
    return ExitCode.Done;
  } catch (error) {
    const { version } = error as VersionError;
    if (!version) throw error;
    reportFailure(error, inputs[version].name);
    return ExitCode.InputFailed;
  }
}

export function addCompareCommand(program: Command, finish: Finish): void {
  const command = program
    .command('compare')
    .description('show what changed between two versions of a document, clause by clause')
    .argument('<old>', 'a PDF, a photo, a stored .json result, a .txt file, an http(s) URL, or -')
    .argument('<new>', 'the same')
    .option('--format <value>', `${COMPARISON_FORMATS.join(' | ')}: what to write (default: markdown)`)
    .option('-o, --out <folder>', 'write NEW.changes.md, .json or .html here, not to standard output');
  addReadingFlags(command, READING_OPTIONS).action(async (older: string, newer: string, flags: Flags) =>
    finish(await runComparison(older, newer, flags)),
  );
}
