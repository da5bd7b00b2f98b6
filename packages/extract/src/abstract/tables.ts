import { abstractRows, type Entry, FACT_LABELS } from '@pdfx/abstract';
import { type AbstractEntry, byDocument, statusOf } from './entries.ts';

export interface Sheet {
  headers: string[];
  rows: string[][];
}

const citationsOf = (entries: readonly Entry[]): string =>
  [...new Set(entries.map(({ citation }) => citation))].join('; ');

/** A row for each contract. Each value has its citation beside it, and any note there too, so that dates sort. */
export function contractsSheet(entries: readonly AbstractEntry[]): Sheet {
  const labels = Object.values(FACT_LABELS);
  const rows = byDocument(entries).map((entry) => {
    if ('error' in entry) return [entry.file, statusOf(entry), ...labels.flatMap(() => ['', '']), ''];
    const { facts, provisions } = abstractRows(entry.abstract);
    const cells = facts.flatMap(({ entries }) => [
      entries.map(({ text }) => text).join('; '),
      [citationsOf(entries), ...entries.flatMap(({ note }) => note ?? [])].join('. '),
    ]);
    return [
      entry.file,
      statusOf(entry),
      ...cells,
      provisions.map(({ label, entries }) => `${label}: ${citationsOf(entries)}`).join('\n'),
    ];
  });
  return {
    headers: ['File', 'Status', ...labels.flatMap((label) => [label, `${label}: citation`]), 'Provisions'],
    rows,
  };
}

/** A row for each provision. */
export function provisionsSheet(entries: readonly AbstractEntry[]): Sheet {
  const rows = byDocument(entries).flatMap((entry) =>
    ('abstract' in entry ? abstractRows(entry.abstract).provisions : []).flatMap(({ label, entries }) =>
      entries.map(({ citation, confidence, quote }) => [entry.file, label, citation, String(confidence), quote]),
    ),
  );
  return { headers: ['File', 'Provision', 'Citation', 'Confidence', 'Quote'], rows };
}
