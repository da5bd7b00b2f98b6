import { toCsv } from '@pdfx/formats';
import { type EncodedFile, type OutputFile, withContent } from '../output.ts';
import type { AbstractEntry } from './entries.ts';
import { type AbstractFormat, parseAbstractFormat } from './formats.ts';
import { abstractsMarkdown } from './markdown.ts';
import { contractsSheet, provisionsSheet } from './tables.ts';

const textFile = (suffix: string, text: string): EncodedFile => ({ suffix, bytes: new TextEncoder().encode(text) });
const jsonLine = ({ file, ...entry }: AbstractEntry): string =>
  `${JSON.stringify({ file, ...('abstract' in entry ? entry.abstract : entry) })}\n`;

const WRITERS: Record<AbstractFormat, (entries: readonly AbstractEntry[]) => EncodedFile[] | Promise<EncodedFile[]>> = {
  markdown: (entries) => [textFile('.md', abstractsMarkdown(entries))],
  json: (entries) => [textFile('.json', entries.map(jsonLine).join(''))],
  csv: (entries) => [
    textFile('.csv', toCsv(contractsSheet(entries))),
    textFile('.provisions.csv', toCsv(provisionsSheet(entries))),
  ],
  async xlsx(entries) {
    const { toWorkbook } = await import('./workbook.ts');
    return [
      {
        suffix: '.xlsx',
        bytes: await toWorkbook({ Contracts: contractsSheet(entries), Provisions: provisionsSheet(entries) }),
      },
    ];
  },
};

/** Abstracts as one file. CSV has a second, of the provisions. */
export async function writeAbstracts(
  entries: readonly AbstractEntry[],
  format?: AbstractFormat,
): Promise<OutputFile[]> {
  return (await WRITERS[parseAbstractFormat(format)](entries)).map(withContent);
}
