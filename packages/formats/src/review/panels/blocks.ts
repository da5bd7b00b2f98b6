import { isBody, type Result, type ResultBlock, type TableGrid } from '@pdfx/core/internal';
import { rowsOf } from '../../markdown/table.ts';
import { type Html, html } from '../html.ts';
import { action, item, type Panel, panel, placesOf } from './items.ts';

function tableOf(text: string, grid: TableGrid): Html {
  const rows = rowsOf(grid).map((cells) =>
    cells.map(({ row, rowSpan, columnSpan, start, end }) => {
      const tag = row < grid.headerRows && end > start ? 'th' : 'td';
      return html`<${tag} dir="auto" rowspan="${rowSpan}" colspan="${columnSpan}">${text.slice(start, end)}</${tag}>`;
    }),
  );
  return html`<table>${rows.map((cells) => html`<tr>${cells}</tr>`)}</table>`;
}

function blockItem({ kind, text, table, language, page, boxes }: ResultBlock, extra?: Html): Html {
  const content = kind === 'heading' ? { title: text } : { title: '', body: table ? tableOf(text, table) : text };
  return item({ ...content, extra, language, page, places: placesOf(boxes, page) });
}

const tableActions = (index: number): Html =>
  html`<p class="actions" lang="en">${action('copy-table', 'Copy table', index)}${action('save-table', 'Download CSV', index)}</p>`;

/** In the order of the result's tables, by which the buttons find theirs. */
export const tablePanel = ({ blocks }: Result): Panel =>
  panel(
    'Tables',
    blocks.filter(({ table }) => table).map((block, index) => blockItem(block, tableActions(index))),
  );

export const textPanel = ({ blocks }: Result): Panel => ({
  ...panel(
    'Text',
    blocks.filter(isBody).map((block) => blockItem(block)),
  ),
  opens: true,
});
