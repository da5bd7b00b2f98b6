import { TextBuilder, WordFlag } from '@pdfx/core/internal';

const BOX = { x0: 1, y0: 1, x1: 2, y1: 2 };

/** A form feed in `text` turns the page. `flags` gives the flags of single words. */
export function block(kind, text, { page = 1, flags = {}, ...rest } = {}) {
  const builder = new TextBuilder();
  let current = page;
  for (const piece of text.split(/([ \f])/)) {
    if (piece === '\f') current++;
    else if (piece === ' ') builder.separator(' ');
    else if (piece) builder.word(piece, current, BOX, WordFlag[flags[piece]] ?? 0);
  }
  return { kind, page, language: 'en', ...builder.build(), ...rest };
}

/** A cell is its text, or `{ text, columnSpan }`. */
export function table(rows, { headerRows = 1, pageOf = () => 1 } = {}) {
  const builder = new TextBuilder();
  const cells = rows.flatMap((cellsOfRow, row) => {
    let column = 0;
    return cellsOfRow.map((given) => {
      const { text, columnSpan = 1 } = typeof given === 'string' ? { text: given } : given;
      if (row + column > 0) builder.separator(column > 0 ? '\t' : '\n');
      const start = builder.length;
      if (text) builder.word(text, pageOf(row), BOX);
      column += columnSpan;
      return {
        row,
        column: column - columnSpan,
        rowSpan: 1,
        columnSpan,
        start,
        end: builder.length,
        box: { page: pageOf(row), ...BOX },
      };
    });
  });
  const grid = { rows: rows.length, columns: rows.at(-1).length, headerRows, cells };
  return { kind: 'table', page: 1, language: 'en', ...builder.build(), table: grid };
}

export const documentOf = (blocks, pages = 1) => ({
  blocks,
  pages: Array.from({ length: pages }, (_, index) => ({ pageNum: index + 1 })),
});
