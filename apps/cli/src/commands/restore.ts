import type { Command } from 'commander';
import { type Finish, say } from '../report.ts';
import { addTextFlags, rewriteTexts, type TextFlags } from '../text-files.ts';

async function restoreAll(args: string[], flags: Required<TextFlags>): Promise<number> {
  const { readMapFile, restore, unknownPlaceholders } = await import('@pdfx/extract/pii');
  const map = await readMapFile(flags.map, { key: process.env.PDFX_MAP_KEY });
  return rewriteTexts(args, flags, (text, { name }) => {
    const unknown = unknownPlaceholders(text, map).length;
    if (unknown > 0) say(`${name}: warning: the map lacks ${unknown} of the placeholders, which stay as they are.`);
    return restore(text, map);
  });
}

export function addRestoreCommand(program: Command, finish: Finish): void {
  addTextFlags(program.command('restore'))
    .description("put redacted values back into text, such as a model's answer")
    .requiredOption('--map <file>', 'the map that redaction wrote; PDFX_MAP_KEY decrypts it')
    .action(async (args: string[], flags: Required<TextFlags>) => finish(await restoreAll(args, flags)));
}
