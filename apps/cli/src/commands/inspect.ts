import { DEFAULT_LIMITS, extract, loadSource } from '@pdfx/extract';
import type { Decision } from '@pdfx/extract/inspect';
import type { Command } from 'commander';
import { addOptionFlags, optionsOf } from '../flags.ts';
import { DOCUMENTS, findInputs } from '../inputs.ts';
import { OutputFolder, print } from '../outputs.ts';
import { ExitCode, type Finish, reportFailure, reportWarnings, usageError } from '../report.ts';

interface Flags {
  out?: string;
  why?: boolean;
}

/** In characters: enough of a text to find it on the page. */
const QUOTED = 100;

const rounded = (points: number): string => (Number.isFinite(points) ? String(Number(points.toFixed(2))) : 'ruled out');

function describe({ question, text, answer, points, bar, evidence }: Decision): string {
  // A document cannot send codes to the terminal.
  const quote = text.slice(0, QUOTED).replace(/\p{Cc}/gu, ' ');
  const reasons = evidence
    .filter((each) => each.points !== 0)
    .map((each) => `  ${`${each.points > 0 ? '+' : ''}${rounded(each.points)}`.padStart(9)}  ${each.name}\n`);
  return `${question}? ${answer ? 'yes' : 'no'} (${rounded(points)}, needs more than ${bar}): ${quote}\n${reasons.join('')}`;
}

const report = (name: string, decisions: readonly Decision[]): string =>
  decisions
    .map((decision, index) => {
      const title = decision.page === decisions[index - 1]?.page ? '' : `== ${name}, page ${decision.page}\n`;
      return title + describe(decision);
    })
    .join('');

async function inspectAll(args: string[], flags: Flags): Promise<number> {
  if (flags.out === undefined && !flags.why) throw usageError('Give --out to draw the pages, --why, or both.');
  const options = optionsOf(flags);
  const inputs = findInputs(args, DOCUMENTS);
  const folder = flags.out === undefined ? undefined : new OutputFolder(flags.out, inputs);
  const { drawPages, explain } = await import('@pdfx/extract/inspect');
  let exitCode: number = ExitCode.Done;
  for (const input of inputs) {
    try {
      if (input.error) throw input.error;
      const bytes = await loadSource(input.source, { maxBytes: DEFAULT_LIMITS.maxBytes, allowPrivate: true });
      const { result, decisions } = flags.why
        ? await explain(bytes, options)
        : { result: await extract(bytes, { ...options, pii: 'off' }), decisions: undefined };
      if (decisions) await print(report(input.name, decisions));
      if (folder) {
        for await (const { pageNum, png } of drawPages(bytes, result, options.password))
          await folder.write(input, `.page-${pageNum}.png`, png);
      }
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
    .description("draw each page's blocks, kinds and reading order over its image, or say why (not redacted)")
    .argument('<inputs...>', 'files, folders, http(s) URLs, or - for standard input')
    .option('-o, --out <folder>', 'where to write one PNG for each page')
    .option('--why', 'print the evidence for each table, heading, header, footer and paragraph break');
  addOptionFlags(command, ['pages', 'password', 'ocr', 'lang']).action(async (args: string[], flags: Flags) =>
    finish(await inspectAll(args, flags)),
  );
}
