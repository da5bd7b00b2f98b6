import type { PageGeometry } from '@pdfx/core';
import type { Row } from './row.ts';

/** How a page's running text is set. */
export interface Setting {
  /** The share by which two sizes may differ and still be the same type. */
  sizeSlack: number;
  /** OCR read it: sizes are estimates, and weight is unknown. */
  measured: boolean;
  bodySize: number;
  monospaced: boolean;
}

/** The share by which the sizes of one type differ, in a text layer and as OCR measures them. */
const SIZE_SLACK = { exact: 0.07, measured: 0.25 };
/** Notes can outweigh the body, but it still has this share of the page's characters. */
const MIN_BODY_SHARE = 0.15;

/** The largest size that, with those above it, holds a fair share of the text. */
function bodySizeOf(rows: Row[], characters: number): number {
  let left = MIN_BODY_SHARE * characters;
  for (const row of rows.sort((a, b) => b.size - a.size)) {
    left -= row.characters;
    if (left <= 0) return row.size;
  }
  return 0;
}

const isMeasured = ({ scanLayer, spans }: PageGeometry): boolean =>
  scanLayer || spans.some((span) => span.confidence < 100);

export function settingOf(page: PageGeometry, columns: readonly { rows: Row[] }[]): Setting {
  const rows = columns.flatMap((column) => column.rows);
  let characters = 0;
  let monospaced = 0;
  for (const row of rows) {
    characters += row.characters;
    if (row.style.monospace) monospaced += row.characters;
  }
  const measured = isMeasured(page);
  return {
    measured,
    sizeSlack: measured ? SIZE_SLACK.measured : SIZE_SLACK.exact,
    bodySize: bodySizeOf(rows, characters),
    monospaced: monospaced > 0.7 * characters,
  };
}
