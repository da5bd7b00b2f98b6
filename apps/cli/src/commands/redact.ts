import type { PiiOptions } from '@pdfx/extract/pii';
import type { Command } from 'commander';
import { addOptionFlags, optionsOf } from '../flags.ts';
import type { Finish } from '../report.ts';
import { addTextFlags, rewriteTexts, type TextFlags } from '../text-files.ts';

/** The map is on the disk before the output is, so no placeholder is ever without its value. */
async function redactText(text: string, options: PiiOptions, mapPath: string | undefined): Promise<string> {
  const { redact, updateMapFile } = await import('@pdfx/extract/pii');
  if (mapPath === undefined) return (await redact(text, options)).text;
  let redacted = '';
  await updateMapFile(
    mapPath,
    async (map) => {
      const redaction = await redact(text, { ...options, map });
      redacted = redaction.text;
      return redaction.map;
    },
    { key: process.env.PDFX_MAP_KEY },
  );
  return redacted;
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
