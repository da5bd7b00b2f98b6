import { asciiDigits, PAGE_LABEL } from '@pdfx/languages';
import { isDigit } from '../text/direction.ts';
import type { Row } from './row.ts';

/** Fewer entries than this may be prices, dates or the numbers of equations. */
const MIN_ENTRIES = 3;
/** In ems: the gap before a page number that has no leader. */
const PAGE_GAP = 1.5;
/** The share of entries whose page must not come before the last one's. */
const MIN_RISING = 0.8;

/** Entries stand close together, though a title may wrap, or a part's name may come between them. */
const ROWS_PER_ENTRY = 3;

const PAGE = new RegExp(`(?:^|[.…·_])(${PAGE_LABEL})$`);
const LEADER = /[.…·_]{3}|…/;

/** A quick test that most rows fail. */
const mayEndLabel = (text: string): boolean =>
  isDigit(text.charCodeAt(text.length - 1)) || 'ivxl'.includes(text[text.length - 1]!);

/** The page to which a row points, or 0 for a page of the front matter. */
function pageOf(row: Row): number | undefined {
  const { last } = row;
  if (!mayEndLabel(last.text)) return undefined;
  const {
    line: { words },
    size,
    first,
  } = row;
  const step = first === words[0] ? -1 : 1;
  const at = step < 0 ? words.length - 1 : 0;
  const before = words[at + step] ?? last;
  const isSetOff = Math.max(last.x0 - before.x1, before.x0 - last.x1) >= PAGE_GAP * size;
  if (!isSetOff && !last.text.includes('.') && !/[.…·_]$/.test(before.text)) return undefined;
  const page = PAGE.exec(last.text)?.[1];
  const tail = (words[at + 3 * step]?.text ?? '') + (words[at + 2 * step]?.text ?? '') + before.text + last.text;
  return page && (isSetOff || LEADER.test(tail)) ? Number(asciiDigits(page)) || 0 : undefined;
}

/** Marks the rows that end entries of a table of contents: they point to pages in rising order. */
export function markContents(rows: readonly Row[]): void {
  const entries: number[] = [];
  let rising = 0;
  let lastPage = 0;
  for (let index = 0; index < rows.length; index++) {
    const page = pageOf(rows[index]!);
    if (page === undefined) continue;
    entries.push(index);
    if (page >= lastPage) rising++;
    lastPage = page;
  }
  if (entries.length < MIN_ENTRIES || rising < MIN_RISING * entries.length) return;
  if (entries.at(-1)! - entries[0]! > ROWS_PER_ENTRY * entries.length) return;
  const start = entries[0]! - (rows[entries[0]! - 1]?.label === 'division' ? 1 : 0);
  for (let index = start; index <= entries.at(-1)!; index++) rows[index]!.kind = 'contents';
  for (const index of entries) if (index + 1 < rows.length) rows[index + 1]!.opens = true;
}
