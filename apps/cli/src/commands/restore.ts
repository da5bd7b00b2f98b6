import type { Command } from 'commander';
import { type Finish, say } from '../report.ts';
import { addTextFlags, rewriteTexts, type TextFlags, type WithRewrite } from '../text-files.ts';

/** The map is read after the text, since in a pipe the run that writes it may start at the same time. */
const withRestoring =
  (mapPath: string): WithRewrite =>
  async (batch) => {
    const { readMapFile, restore, unknownPlaceholders } = await import('@pdfx/extract/pii');
    const map = await readMapFile(mapPath, { key: process.env.PDFX_MAP_KEY });
    return batch((text, { name }) => {
      const unknown = unknownPlaceholders(text, map).length;
      if (unknown > 0) say(`${name}: warning: the map lacks ${unknown} of the placeholders, which stay as they are.`);
      return [{ text: restore(text, map) }];
    });
  };

export function addRestoreCommand(program: Command, finish: Finish): void {
  addTextFlags(program.command('restore'))
    .description("put redacted values back into text, such as a model's answer")
    .requiredOption('--map <file>', 'the map that redaction wrote; PDFX_MAP_KEY decrypts it')
    .action(async (args: string[], flags: Required<TextFlags>) =>
      finish(await rewriteTexts(args, flags, withRestoring(flags.map))),
    );
}
