import { emptyOutline, TextBuilder } from '@pdfx/core/internal';

/** A block whose words stand in a row, five points to a letter. */
export function block(text, kind = 'paragraph', page = 1, more = {}) {
  const builder = new TextBuilder();
  for (const { index, 0: piece } of text.matchAll(/\S+|\s+/g)) {
    if (piece.trim()) builder.word(piece, page, { x0: index * 5, y0: 100, x1: (index + piece.length) * 5, y1: 110 });
    else builder.separator(piece);
  }
  return { kind, page, language: 'en', ...builder.build(), ...more };
}

export function table(rows) {
  let start = 0;
  const box = { page: 1, x0: 0, y0: 0, x1: 1, y1: 1 };
  const cells = rows.flatMap((texts, row) =>
    texts.map((text, column) => {
      start += text.length + 1;
      return { row, column, rowSpan: 1, columnSpan: 1, start: start - text.length - 1, end: start - 1, box };
    }),
  );
  const grid = { rows: rows.length, columns: rows[0].length, headerRows: 1, cells };
  return block(rows.map((texts) => texts.join('\t')).join('\n'), 'table', 1, { table: grid });
}

export function documentOf(blocks, { metadata, links = [], outline, ...info } = {}) {
  const about = { title: null, author: null, subject: null, keywords: null, created: null, modified: null };
  const page = { source: 'text-layer', reason: 'text', confidence: 100, width: 612, height: 792, precision: 'word' };
  return {
    info: {
      metadata: { ...about, pages: 2, encrypted: false, ...metadata },
      bookmarks: [],
      formFields: [],
      pageLabels: [],
      warnings: [],
      ...info,
    },
    pages: [
      { ...page, pageNum: 1, links: links.map((url) => ({ url, x0: 0, y0: 0, x1: 1, y1: 1 })) },
      { ...page, pageNum: 2, links: [] },
    ],
    blocks: blocks.map((item) => (typeof item === 'string' ? block(item) : item)),
    outline: { ...emptyOutline(), ...outline },
    pii: { policy: 'off', redacted: false, findings: [] },
    warnings: [],
  };
}
