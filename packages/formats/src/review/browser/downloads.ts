import { documentsOf, type Result, type Table } from '@pdfx/core';
import { inertCell, toCsv } from '../../csv.ts';
import { toMarkdown } from '../../markdown/markdown.ts';
import { all, onAction, one, saveFile } from './dom.ts';
import type { Notice } from './notice.ts';
import { storedDocument, storedResult } from './stored.ts';
import { itemOf } from './tree.ts';

interface Download {
  suffix: string;
  type: string;
  write(result: Result): BlobPart;
}

const BYTE_ORDER_MARK = /^\ufeff/;

const DOWNLOADS: Record<string, Download> = {
  markdown: { suffix: '.md', type: 'text/markdown', write: (result) => toMarkdown(result) },
  json: { suffix: '.json', type: 'application/json', write: (result) => `${JSON.stringify(result)}\n` },
  csv: {
    suffix: '.csv',
    type: 'text/csv',
    write: (result) =>
      documentsOf(result)
        .flatMap(({ document }) => document.structure.tables)
        .map((table, index) => (index === 0 ? toCsv(table) : toCsv(table).replace(BYTE_ORDER_MARK, '\r\n')))
        .join(''),
  },
};

/** With tabs for a spreadsheet, and as a table for a word processor. In neither can a cell be a formula. */
function clipboardFormats({ headers, rows }: Table, shown: HTMLElement): Record<string, string> {
  const line = (cells: string[]): string =>
    cells.map((cell) => inertCell(cell.replace(/\s+/g, ' ').replace(/^"/, ' "'))).join('\t');
  const table = shown.cloneNode(true) as HTMLElement;
  for (const cell of all(table, 'th, td')) cell.textContent = inertCell(cell.textContent);
  return {
    'text/plain': (headers.length > 0 ? [headers, ...rows] : rows).map(line).join('\n'),
    'text/html': table.outerHTML,
  };
}

/** `stem` is the name of the files, without an extension. */
export function offerDownloads(root: HTMLElement, stem: string, notice: Notice): void {
  const tableOf = async (button: HTMLButtonElement): Promise<Table> =>
    (await storedDocument(root, button))!.structure.tables[Number(button.value)]!;
  onAction(root, 'download', async ({ value }) => {
    const { suffix, type, write } = DOWNLOADS[value]!;
    saveFile(stem + suffix, new Blob([write(await storedResult(root)!)], { type }));
  });
  onAction(root, 'print', () => print());
  onAction(root, 'save-table', async (button) =>
    saveFile(
      `${stem}.table-${Number(button.value) + 1}.csv`,
      new Blob([toCsv(await tableOf(button))], { type: 'text/csv' }),
    ),
  );
  onAction(root, 'copy-table', async (button) =>
    notice.copy(
      `table ${Number(button.value) + 1}`,
      clipboardFormats(await tableOf(button), one(itemOf(button)!, 'table')),
    ),
  );
}
