import { gather, type PageGeometry, type Span } from '@pdfx/core/internal';
import { samplesOf } from '../samples.ts';
import type { Row } from './row.ts';

/** How a page's running text is set. */
export interface Setting {
  /** The share by which two sizes may differ and still be the same type. */
  sizeSlack: number;
  /** OCR read most of it: sizes are estimates, and weight is unknown. */
  measured: boolean;
  bodySize: number;
  monospaced: boolean;
}

/** The share by which the sizes of one type differ, in a text layer and as OCR measures them. */
const SIZE_SLACK = { exact: 0.07, measured: 0.25 };
/** The share of a page's characters that makes it a typed page. */
const MOSTLY = 0.7;
/** Notes can outweigh the body, but it still has this share of the page's characters. */
const MIN_BODY_SHARE = 0.15;
/** Type that is this many times the commonest size is a slide's title, and no body above notes. */
const MAX_BODY_TO_NOTES = 1.6;

/** The size down to which the rows, largest first, hold `characters`. */
function sizeHolding(rows: readonly Row[], characters: number): number {
  let left = characters;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    left -= row.characters;
    if (left <= 0) return row.size;
  }
  return 0;
}

function bodySizeOf(rows: Row[], characters: number): number {
  rows.sort((a, b) => b.size - a.size);
  const median = sizeHolding(rows, characters / 2);
  const larger = sizeHolding(rows, MIN_BODY_SHARE * characters);
  return larger < MAX_BODY_TO_NOTES * median ? larger : median;
}

const isRecognized = (span: Span): boolean => span.style.recognized === true;

export const hasRecognizedText = ({ spans }: PageGeometry): boolean => samplesOf(spans).some(isRecognized);

const isMeasured = (page: PageGeometry): boolean =>
  page.scanLayer || (hasRecognizedText(page) && page.spans.filter(isRecognized).length > page.spans.length / 2);

export function settingOf(page: PageGeometry, columns: readonly { rows: Row[] }[]): Setting {
  const rows = gather(columns, (column) => column.rows);
  let characters = 0;
  let monospaced = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    characters += row.characters;
    if (row.style.monospace) monospaced += row.characters;
  }
  const measured = isMeasured(page);
  return {
    measured,
    sizeSlack: measured ? SIZE_SLACK.measured : SIZE_SLACK.exact,
    bodySize: bodySizeOf(rows, characters),
    monospaced: monospaced > MOSTLY * characters,
  };
}
