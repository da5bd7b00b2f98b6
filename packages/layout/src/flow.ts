import {
  type FoundTable,
  type Line,
  type PageGeometry,
  type PlacedText,
  WordFlag,
  wordConfidence,
  wordCount,
  wordFlags,
} from '@pdfx/core/internal';
import { columnsOf, isText } from './columns.ts';
import type { Draft } from './draft.ts';
import { piecesOf } from './order/piece.ts';
import { regionsOf } from './order/regions.ts';
import { paragraphsOf } from './paragraphs/breaks.ts';
import { markCode, writeCode } from './paragraphs/code.ts';
import { markContents } from './paragraphs/contents.ts';
import { markFootnotes } from './paragraphs/footnotes.ts';
import { kindOf } from './paragraphs/kinds.ts';
import { longestRow, lookOf, type Place, placeOf } from './paragraphs/look.ts';
import type { Row } from './paragraphs/row.ts';
import { hasRecognizedText, settingOf } from './paragraphs/setting.ts';
import { stacksOf, wrapPitchesOf } from './paragraphs/spacing.ts';
import { tableBlock, withoutTables } from './table-block.ts';
import { writeLines } from './text/write.ts';

function paragraphDraft(rows: readonly Row[], hanging: readonly Row[], place: Place, page: number): Draft {
  const all = hanging.length > 0 ? [...hanging, ...rows] : rows;
  const lines = all.map((row) => row.line);
  const { text, words } = rows[0]!.kind === 'code' ? writeCode(all, page) : writeLines(lines, page);
  const kind = kindOf(all);
  return { kind, text, words, page, language: 'und', size: longestRow(rows).size, look: lookOf(rows, place) };
}

function confidenceOf(placed: PlacedText): number {
  const count = wordCount(placed);
  let total = 0;
  for (let index = 0; index < count; index++) total += wordConfidence(placed, index);
  return count > 0 ? Math.round(total / count) : 100;
}

function isMostlyRecognized(placed: PlacedText): boolean {
  let balance = 0;
  for (let index = 0; index < wordCount(placed); index++)
    balance += wordFlags(placed, index) & WordFlag.Recognized ? 1 : -1;
  return balance > 0;
}

const isNote = ({ kind }: Draft): boolean => kind === 'footnote';

const notesLast = (drafts: Draft[]): Draft[] =>
  drafts.some(isNote) ? drafts.filter((draft) => !isNote(draft)).concat(drafts.filter(isNote)) : drafts;

/** The blocks of a page's upright lines and tables, in reading order. */
export function flowOf(page: PageGeometry, lines: Line[], tables: readonly FoundTable[]): Draft[] {
  const columns = columnsOf(regionsOf(piecesOf(withoutTables(lines, tables), tables)));
  const texts = columns.filter(isText);
  const setting = settingOf(page, texts);
  const wrapPitchOf = wrapPitchesOf(texts);
  const drafts: Draft[] = [];
  let hanging: Row[] = [];
  for (let region = 0; region < columns.length; region++) {
    const column = columns[region]!;
    if (!isText(column)) {
      drafts.push(tableBlock(column, page.pageNum));
      continue;
    }
    const { rows, hangs } = column;
    if (hangs && isText(columns[region + 1])) {
      hanging = hanging.concat(rows);
      continue;
    }
    markFootnotes(rows, page, setting);
    markContents(rows);
    if (!setting.monospaced) markCode(rows);
    const place = placeOf(column, region, page.width);
    const { margins } = place;
    const stacks = stacksOf(rows, margins, wrapPitchOf(column), setting);
    for (const paragraph of paragraphsOf(stacks, margins, setting)) {
      drafts.push(paragraphDraft(paragraph, hanging, place, page.pageNum));
      hanging = [];
    }
  }
  const read = setting.measured ? drafts : hasRecognizedText(page) ? drafts.filter(isMostlyRecognized) : [];
  for (const draft of read) draft.confidence = confidenceOf(draft);
  return notesLast(drafts);
}
