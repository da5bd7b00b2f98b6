import { documentsOf, type Result, type Table } from '@pdfx/core';
import { inertCell, toCsv } from '../../csv.ts';
import { toMarkdown } from '../../markdown/markdown.ts';
import { all, onAction, one, saveFile } from './dom.ts';
import type { Notice } from './notice.ts';
import { storedDocument, storedIn } from './stored.ts';
import { itemOf } from './tree.ts';

const BYTE_ORDER_MARK = /^\ufeff/;

function allTables(result: Result): string {
  const tables = documentsOf(result).flatMap(({ document }) => document.structure.tables.map(toCsv));
  return tables.map((csv, index) => (index === 0 ? csv : csv.replace(BYTE_ORDER_MARK, '\r\n'))).join('');
}

const WRITERS: Record<string, (result: Result) => { suffix: string; content: string }> = {
  markdown: (result) => ({ suffix: '.md', content: toMarkdown(result) }),
  json: (result) => ({ suffix: '.json', content: `${JSON.stringify(result)}\n` }),
  csv: (result) => ({ suffix: '.csv', content: allTables(result) }),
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
    const { result, files } = await storedIn(root);
    const { suffix, content } = result ? WRITERS[value]!(result) : files![value]!;
    saveFile(stem + suffix, content);
  });
  onAction(root, 'print', () => print());
  onAction(root, 'save-table', async (button) =>
    saveFile(`${stem}.table-${Number(button.value) + 1}.csv`, toCsv(await tableOf(button))),
  );
  onAction(root, 'copy-table', async (button) =>
    notice.copy(
      `table ${Number(button.value) + 1}`,
      clipboardFormats(await tableOf(button), one(itemOf(button)!, 'table')),
    ),
  );
}
