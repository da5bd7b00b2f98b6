import { type Conversion, FIRST_SUFFIXES, type Format } from '@pdfx/extract';
import type { Command } from 'commander';
import { addBatchFlags, type BatchFlags, readingOptions, runBatch } from '../batch.ts';
import { destinationOf } from '../destination.ts';
import { DOCUMENTS, findInputs, type Input } from '../inputs.ts';
import { print } from '../outputs.ts';
import { type Finish, say, usageError } from '../report.ts';

function checkPrintable(inputs: readonly Input[], format: Format): void {
  if (inputs.length > 1 && ['html', 'csv', 'pdf'].includes(format))
    throw usageError(`--format ${format} needs --out for several files.`);
  if (format === 'pdf' && process.stdout.isTTY) throw usageError('--format pdf needs --out, or > and a file.');
}

async function printName({ name }: Input, format: Format): Promise<void> {
  if (format === 'markdown') await print(`<!-- file ${name.replace(/--|[<>\n]/g, '_')} -->\n\n`);
  if (format === 'text') await print(`==> ${name} <==\n`);
}

async function extractAll(args: string[], flags: BatchFlags): Promise<number> {
  const options = await readingOptions(flags);
  const { format = 'markdown' } = options;
  const inputs = findInputs(args, DOCUMENTS);
  const { folder, pending, put, putParts } = destinationOf(inputs, flags, FIRST_SUFFIXES[format]);
  if (!folder) checkPrintable(inputs, format);
  // Before any work, and before an original can pass for its own redacted copy.
  if (format === 'pdf') for (const input of inputs) folder?.pathOf(input, FIRST_SUFFIXES.pdf);
  // An output waits until its map is saved, and on standard output for its turn.
  const mayGoAtOnce = flags.map === undefined && (folder !== undefined || inputs.length === 1);
  return runBatch<Conversion>(pending(), flags, {
    inOrder: !folder,
    read(extractor, input, hooks) {
      const writeLarge = mayGoAtOnce ? (parts: AsyncIterable<Uint8Array>) => putParts(input, parts) : undefined;
      return extractor.convert(input.source, { ...options, ...hooks, writeLarge });
    },
    async deliver(input, { files }) {
      // It was large, and has gone out.
      if (files.length === 0 && format !== 'csv') return;
      if (!folder && inputs.length > 1) await printName(input, format);
      await put(input, files);
      if (files.length === 0) say(`${input.name}: no table was found.`);
    },
  });
}

export function addExtractCommand(program: Command, finish: Finish): void {
  const command = program
    .command('extract', { isDefault: true })
    .description('extract text and structure from PDFs and images of pages')
    .option('-o, --out <folder>', 'write one file for each input here, not to standard output');
  addBatchFlags(command).action(async (args: string[], flags: BatchFlags) => finish(await extractAll(args, flags)));
}
