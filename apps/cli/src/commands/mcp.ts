import type { Command } from 'commander';
import { addOptionFlags, optionsOf } from '../flags.ts';
import { addLanguagesFlag, readLanguages } from '../language-file.ts';

export function addMcpCommand(program: Command): void {
  const command = program
    .command('mcp')
    .description(
      'serve the PDFs of some folders to a model, over MCP on standard input and output (redacted by default)',
    )
    .argument('<folders...>', 'the only folders that the model may read');
  addOptionFlags(addLanguagesFlag(command), [
    'pii',
    'redactTerms',
    'keepTerms',
    'redactCompanies',
    'attachments',
    'ocr',
    'lang',
    'timeout',
    'pageTimeout',
    'maxPages',
    'maxBytes',
  ]).action(async (folders: string[], flags: { languages?: string }) => {
    const { serve } = await import('../mcp/server.ts');
    await serve(folders, { pii: 'redact', ...optionsOf(flags), languages: await readLanguages(flags.languages) });
  });
}
