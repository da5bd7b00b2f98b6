import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAbstractCommand } from './commands/abstract.ts';
import { addCompareCommand } from './commands/compare.ts';
import { addExtractCommand } from './commands/extract.ts';
import { addInspectCommand } from './commands/inspect.ts';
import { addMcpCommand } from './commands/mcp.ts';
import { addRedactCommand } from './commands/redact.ts';
import { addRestoreCommand } from './commands/restore.ts';
import { print } from './outputs.ts';
import { ExitCode, type Finish, reportFailure } from './report.ts';

const EXAMPLES = `
"pdfx FILE" means "pdfx extract FILE"; "pdfx extract --help" lists its options.

Examples:
  pdfx contract.pdf                            Markdown on standard output
  pdfx contracts/ --format json --out results  one JSON file for each PDF
  pdfx contract.pdf --format chunks            redacted chunks for RAG
  pdfx abstract contracts/ --format csv        a row of facts for each contract

Exit codes: 0 done, 1 some input failed, 2 wrong usage.`;

/** Runs the command line and gives its exit code. */
export async function main(args: readonly string[]): Promise<number> {
  let exitCode: number = ExitCode.Done;
  const finish: Finish = (code) => {
    exitCode = code;
  };
  // Commander's own write would crash when its reader has left.
  let answer = '';
  const program = new Command('pdfx')
    .description('Turns PDFs into page-anchored text, clauses and tables.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => {
        answer += text;
      },
    })
    .addHelpText('after', EXAMPLES);
  for (const addCommand of [
    addExtractCommand,
    addAbstractCommand,
    addCompareCommand,
    addRedactCommand,
    addRestoreCommand,
    addInspectCommand,
    addMcpCommand,
  ])
    addCommand(program, finish);

  try {
    if (args.length === 0) program.help({ error: true });
    await program.parseAsync(args, { from: 'user' }).catch((error: unknown) => {
      if (error instanceof CommanderError && error.exitCode === 0) return print(answer);
      throw error;
    });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return ExitCode.Usage;
    return reportFailure(error).code === 'INVALID_OPTIONS' ? ExitCode.Usage : ExitCode.InputFailed;
  }
}
