import { ABSTRACT_FORMATS, type AbstractFormat, type FileAbstract, READING_OPTIONS } from '@pdfx/extract';
import type { AbstractEntry } from '@pdfx/extract/abstract';
import { type Command, Option } from 'commander';
import { addBatchFlags, type BatchFlags, type BatchWork, readingOptions, runBatch } from '../batch.ts';
import { destinationOf } from '../destination.ts';
import { DOCUMENTS, findInputs, type Input } from '../inputs.ts';
import { OutputFolder, print } from '../outputs.ts';
import { type Finish, usageError } from '../report.ts';
import { readStored } from '../stored-inputs.ts';

interface Flags extends BatchFlags {
  format: AbstractFormat;
}

type Read = BatchWork<FileAbstract>['read'];

/** What the table of a batch is called in `--out`. */
const TABLE = { stem: 'abstracts' };

const write = async (entries: AbstractEntry[], format: AbstractFormat) =>
  (await import('@pdfx/extract/abstract')).writeAbstracts(entries, format);

function writeEach(inputs: Input[], { format, ...flags }: Flags, read: Read): Promise<number> {
  const { folder, pending, put } = destinationOf(inputs, flags, format === 'json' ? '.json' : '.md');
  return runBatch(pending(), flags, {
    inOrder: !folder,
    read,
    async deliver(input, abstract) {
      await put(input, await write([{ file: input.name, abstract }], format));
      if (!folder && format === 'markdown' && input !== inputs.at(-1)) await print('\n');
    },
  });
}

async function writeTable(inputs: Input[], { format, ...flags }: Flags, read: Read): Promise<number> {
  if (flags.skipExisting) throw usageError(`--skip-existing does not apply to --format ${format}, which is one table.`);
  if (format === 'xlsx' && flags.out === undefined && process.stdout.isTTY)
    throw usageError('--format xlsx needs --out, or > and a file.');
  const entries = new Map<Input, AbstractEntry>();
  const exitCode = await runBatch(inputs, flags, {
    inOrder: false,
    read,
    deliver: (input, abstract) => void entries.set(input, { file: input.name, abstract }),
    onFailure: (input, { code, message }) => entries.set(input, { file: input.name, error: { code, message } }),
  });
  const files = await write(
    inputs.map((input) => entries.get(input)!),
    format,
  );
  if (flags.out === undefined) await print(files[0]!.bytes);
  else for (const { suffix, bytes } of files) await new OutputFolder(flags.out, inputs).write(TABLE, suffix, bytes);
  return exitCode;
}

async function abstractAll(args: string[], flags: Flags): Promise<number> {
  const { format, ...reading } = flags;
  const options = await readingOptions(reading);
  const read: Read = async (extractor, input, hooks) =>
    extractor.abstract((await readStored(input, options)) ?? input.source, { ...options, ...hooks });
  return (format === 'csv' || format === 'xlsx' ? writeTable : writeEach)(findInputs(args, DOCUMENTS), flags, read);
}

export function addAbstractCommand(program: Command, finish: Finish): void {
  const format = new Option('--format <value>', 'csv and xlsx give one table, a row for each contract');
  const command = program
    .command('abstract')
    .description('give the parties, dates, term, law and provisions of contracts, each with its citation')
    .addOption(format.choices(ABSTRACT_FORMATS).default('markdown'))
    .option('-o, --out <folder>', 'write here, not to standard output: a file for each input, or the table');
  addBatchFlags(command, READING_OPTIONS).action(async (args: string[], flags: Flags) =>
    finish(await abstractAll(args, flags)),
  );
}
