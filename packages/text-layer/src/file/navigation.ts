import type { Bookmark } from '@pdfx/core';
import { attempt } from '../allowance.ts';
import {
  asDict,
  asName,
  type Dict,
  dictAt,
  NameTree,
  NumberTree,
  nameAt,
  numberAt,
  textAt,
  toRomanNumerals,
} from '../pdfjs/objects.ts';
import type { PdfFile } from './pdf-file.ts';

/** The page object, or the page index, that a bookmark leads to. */
function targetOf({ xref }: PdfFile, item: Dict): unknown {
  let destination = item.get('Dest') ?? dictAt(item, 'A')?.get('D');
  const name = typeof destination === 'string' ? destination : asName(destination);
  if (name !== undefined)
    destination =
      dictAt(xref.root, 'Dests')?.get(name) ??
      new NameTree(dictAt(xref.root, 'Names')?.getRaw('Dests'), xref).get(name);
  destination = asDict(destination)?.get('D') ?? destination;
  return Array.isArray(destination) ? xref.fetchIfRef(destination[0]) : undefined;
}

export function readBookmarks(file: PdfFile): Bookmark[] {
  const pageNums = new Map<unknown, number>(
    file.pages.flatMap((page, index) => [[page ?? index, index + 1] as const, [index, index + 1] as const]),
  );
  const bookmarks: Bookmark[] = [];
  const seen = new Set<Dict>();
  const waiting = [{ item: dictAt(dictAt(file.xref.root, 'Outlines'), 'First'), level: 1 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { item, level } = next;
    if (!item || seen.has(item)) continue;
    seen.add(item);
    const title = textAt(item, 'Title')?.replace(/\s+/g, ' ').trim();
    if (title) bookmarks.push({ title, level, page: pageNums.get(attempt(() => targetOf(file, item))) ?? null });
    waiting.push({ item: dictAt(item, 'Next'), level }, { item: dictAt(item, 'First'), level: level + 1 });
  }
  return bookmarks;
}

/** Past this, letters and Roman numerals grow without bound, so digits are used. */
const MAX_SPELLED_NUMBER = 5000;

function formatNumber(style: string | undefined, value: number): string {
  if (style === undefined) return '';
  if (style === 'D' || !Number.isInteger(value) || value < 1 || value > MAX_SPELLED_NUMBER) return String(value);
  if (style === 'R' || style === 'r') return toRomanNumerals(value, style === 'r');
  return String.fromCharCode((style === 'a' ? 97 : 65) + ((value - 1) % 26)).repeat(Math.ceil(value / 26));
}

export function readPageLabels({ xref, pages }: PdfFile): string[] {
  const ranges = new NumberTree(xref.root?.getRaw('PageLabels'), xref).getAll();
  if (ranges.size === 0) return [];
  let range = { first: 0, start: 1, prefix: '', style: 'D' as string | undefined };
  return pages.map((_, index) => {
    const dict = asDict(ranges.get(index));
    if (dict)
      range = {
        first: index,
        start: numberAt(dict, 'St') ?? 1,
        prefix: textAt(dict, 'P') ?? '',
        style: nameAt(dict, 'S'),
      };
    return range.prefix + formatNumber(range.style, range.start + index - range.first);
  });
}
