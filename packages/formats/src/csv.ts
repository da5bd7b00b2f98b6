import type { Table } from '@pdfx/core';

/** What a spreadsheet would run as a formula, also in full-width forms. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;
const SIGNED_NUMBER = /^[-+] ?[$€£]?\d[\d.,\u00a0\u202f ]*%?$/;

export const inertCell = (text: string): string =>
  FORMULA_START.test(text) && text !== '-' && !SIGNED_NUMBER.test(text) ? `'${text}` : text;

function field(text: string): string {
  const inert = inertCell(text);
  // Where the list separator is a semicolon, a spreadsheet would start a new cell after an unquoted one.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** RFC 4180, with the byte order mark that Excel needs to read UTF-8. */
export function toCsv({ headers, rows }: Pick<Table, 'headers' | 'rows'>): string {
  const lines = headers.length > 0 ? [headers, ...rows] : rows;
  return `\ufeff${lines.map((cells) => `${cells.map(field).join(',')}\r\n`).join('')}`;
}
