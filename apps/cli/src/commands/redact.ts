import type { PiiOptions } from '@pdfx/extract/pii';
import type { Command } from 'commander';
import { addOptionFlags, optionsOf } from '../flags.ts';
import { withMapFile } from '../map-file.ts';
import type { Finish } from '../report.ts';
import { addTextFlags, rewriteTexts, type TextFlags } from '../text-files.ts';

async function redactText(text: string, options: PiiOptions, mapPath: string | undefined): Promise<string> {
  const { redact } = await import('@pdfx/extract/pii');
  if (mapPath === undefined) return (await redact(text, options)).text;
  return withMapFile(mapPath, async ({ map, onMap }) => {
    const redaction = await redact(text, { ...options, map });
    onMap(redaction.map);
    return redaction.text;
  });
}

export function addRedactCommand(program: Command, finish: Finish): void {
  const command = addTextFlags(program.command('redact'))
    .description('replace the personal data of text files with placeholders')
    .option('--map <file>', 'keep the values here for "pdfx restore"; PDFX_MAP_KEY encrypts it');
  addOptionFlags(command, ['redactTerms', 'keepTerms', 'redactCompanies']).action(
    async (args: string[], flags: TextFlags) => {
      const { redactTerms: terms, keepTerms: keep, redactCompanies: companies } = optionsOf(flags);
      finish(await rewriteTexts(args, flags, (text) => redactText(text, { terms, keep, companies }, flags.map)));
    },
  );
}
