import { readFile } from 'node:fs/promises';
import { isPdfxError, type Language } from '@pdfx/extract';
import { parseLanguages } from '@pdfx/extract/internal';
import type { Command } from 'commander';
import { usageError } from './report.ts';

export const addLanguagesFlag = (command: Command): Command =>
  command.option('--languages <file>', 'a JSON file with the words of one more language, or a list of them');

/** The languages of a `--languages` file. */
export async function readLanguages(path: string | undefined): Promise<readonly Language[] | undefined> {
  if (path === undefined) return undefined;
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
  const bytes = await readFile(path).catch((error) => {
    throw usageError(`--languages names a JSON file, and ${path} cannot be read (${error.code}).`);
  });
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    return await parseLanguages([JSON.parse(text)].flat());
  } catch (error) {
    throw usageError(`${path}${isPdfxError(error) ? ':' : ' is not JSON in UTF-8:'} ${(error as Error).message}`);
  }
}
