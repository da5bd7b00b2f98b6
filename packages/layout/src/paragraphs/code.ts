import { type PlacedText, TextBuilder } from '@pdfx/core/internal';
import { lineText, writeLines } from '../text/write.ts';
import type { Row } from './row.ts';

/** In ems: the width of a typewriter's character. */
const CHARACTER = 0.6;
/** The share of a listing's lines that hold a sign which prose lacks. */
const MIN_SIGNS = 0.3;
/** In characters. */
const MAX_INDENT = 80;
const SIGN = /[{}=<>\\]|\w[(_]\w|^[($#]|\)\)/;

/** Marks listings: runs of monospaced rows, on a page whose running text is not, that read like a program. */
export function markCode(rows: readonly Row[]): void {
  for (let start = 0, end = 0; start < rows.length; start = ++end) {
    while (end < rows.length && rows[end]!.style.monospace && rows[end]!.first.style.monospace) end++;
    if (end - start < 2) continue;
    const run = rows.slice(start, end);
    if (run.filter((row) => SIGN.test(lineText(row.line))).length < MIN_SIGNS * run.length) continue;
    for (const row of run) row.kind = 'code';
  }
}

/** A listing keeps its lines and their indents. */
export function writeCode(rows: readonly Row[], page: number): PlacedText {
  const margin = rows.reduce((least, row) => Math.min(least, row.start), Infinity);
  const builder = new TextBuilder();
  for (const row of rows) {
    const indent = Math.min(MAX_INDENT, Math.round((row.start - margin) / (CHARACTER * row.size)));
    if (builder.length > 0) builder.separator(`\n${' '.repeat(indent)}`);
    builder.copy(writeLines([row.line], page));
  }
  return builder.build();
}
