import { DEFAULT_LIMITS, extract, loadSource } from '@pdfx/extract';
import type { Command } from 'commander';
import { addOptionFlags, optionsOf } from '../flags.ts';
import { DOCUMENTS, findInputs } from '../inputs.ts';
import { OutputFolder } from '../outputs.ts';
import { ExitCode, type Finish, reportFailure, reportWarnings } from '../report.ts';

async function inspectAll(args: string[], flags: { out: string }): Promise<number> {
  const options = optionsOf(flags);
  const inputs = findInputs(args, DOCUMENTS);
  const folder = new OutputFolder(flags.out, inputs);
  const { drawPages } = await import('@pdfx/extract/inspect');
  let exitCode: number = ExitCode.Done;
  for (const input of inputs) {
    try {
      if (input.error) throw input.error;
      const bytes = await loadSource(input.source, { maxBytes: DEFAULT_LIMITS.maxBytes, allowPrivate: true });
      const result = await extract(bytes, { ...options, pii: 'off' });
      for await (const { pageNum, png } of drawPages(bytes, result, options.password))
        await folder.write(input, `.page-${pageNum}.png`, png);
      reportWarnings(result.warnings, input.name);
    } catch (error) {
      exitCode = ExitCode.InputFailed;
      reportFailure(error, input.name);
    }
  }
  return exitCode;
}

export function addInspectCommand(program: Command, finish: Finish): void {
  const command = program
    .command('inspect')
    .description("draw each page's blocks, kinds and reading order over its image (not redacted)")
    .argument('<inputs...>', 'files, folders, http(s) URLs, or - for standard input')
    .requiredOption('-o, --out <folder>', 'where to write one PNG for each page');
  addOptionFlags(command, ['pages', 'password', 'ocr', 'lang']).action(async (args: string[], flags: { out: string }) =>
    finish(await inspectAll(args, flags)),
  );
}
