import type { PiiOptions } from '@pdfx/extract/pii';
import type { Command } from 'commander';
import { addOptionFlags, optionsOf } from '../flags.ts';
import { addLanguagesFlag, readLanguages } from '../language-file.ts';
import { withMapFile } from '../map-file.ts';
import type { Finish } from '../report.ts';
import { addTextFlags, rewriteTexts, type TextFlags, type WithRewrite } from '../text-files.ts';

const withRedaction =
  (options: PiiOptions, mapPath: string | undefined): WithRewrite =>
  async (batch) => {
    const { createRedactor } = await import('@pdfx/extract/pii');
    if (mapPath === undefined) return batch((text) => createRedactor(options).redact(text));
    return withMapFile(mapPath, ({ map, onMap }) => {
      const redactor = createRedactor({ ...options, map });
      onMap(redactor.map);
      return batch(redactor.redact);
    });
  };

export function addRedactCommand(program: Command, finish: Finish): void {
  const command = addLanguagesFlag(addTextFlags(program.command('redact')))
    .description('replace the personal data of text files with placeholders')
    .option('--map <file>', 'keep the values here for "pdfx restore"; PDFX_MAP_KEY encrypts it');
  addOptionFlags(command, ['redactTerms', 'keepTerms', 'redactCompanies']).action(
    async (args: string[], flags: TextFlags & { languages?: string }) => {
      const languages = await readLanguages(flags.languages);
      const { redactTerms: terms, keepTerms: keep, redactCompanies: companies } = optionsOf(flags);
      finish(await rewriteTexts(args, flags, withRedaction({ terms, keep, companies, languages }, flags.map)));
    },
  );
}
