import type { ErrorCode } from '@pdfx/core';
import type { FileAbstract } from './file.ts';

/** A file of a batch, with its abstract or with why it has none. */
export type AbstractEntry = { file: string } & (
  | { abstract: FileAbstract }
  | { error: { code: ErrorCode; message: string } }
);

/** An entry for each document, so that those of a portfolio stand by themselves. */
export const byDocument = (entries: readonly AbstractEntry[]): AbstractEntry[] =>
  entries.flatMap((entry) => [
    entry,
    ...('abstract' in entry ? (entry.abstract.attachments ?? []) : []).map((abstract) => ({
      file: `${entry.file} > ${abstract.name}`,
      abstract,
    })),
  ]);

export function statusOf(entry: AbstractEntry): string {
  if ('error' in entry) return `Failed (${entry.error.code}): ${entry.error.message}`;
  const { qualityRating, warnings } = entry.abstract;
  const codes = [...new Set(warnings.map(({ code }) => code))];
  return `Read (${[qualityRating, ...codes].join(', ')})`;
}
