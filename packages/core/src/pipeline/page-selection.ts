import { PdfxError } from '../errors.ts';

/** Reads `1-5,8,12-` as pairs of first and last page. */
export function parsePageRanges(ranges: string): [number, number][] {
  return ranges.split(',').map((range) => {
    const [, first, dash, last] = /^\s*(\d+)\s*([-–]?)\s*(\d*)\s*$/.exec(range) ?? [];
    const bounds: [number, number] = [Number(first), dash ? Number(last || Infinity) : Number(first)];
    if (bounds[0] >= 1 && bounds[0] <= bounds[1] && (dash || !last)) return bounds;
    throw new PdfxError(
      'INVALID_OPTIONS',
      'pages must be page numbers and rising ranges from 1, such as 1-5,8 or 12-.',
    );
  });
}

/** The pages to read, in order and once each. A range may run past the last page, but not start there. */
export function selectPages(
  ranges: string | undefined,
  pageCount: number,
  maxPages: number,
  wanted: number = Infinity,
): number[] {
  const pages = new Set<number>();
  for (const [first, last] of parsePageRanges(ranges ?? '1-')) {
    if (first > pageCount) {
      throw new PdfxError('INVALID_OPTIONS', `Page ${first} was asked for, but the last page is ${pageCount}.`);
    }
    for (let page = first; page <= Math.min(last, pageCount) && pages.size < wanted; page++) {
      if (pages.add(page).size > maxPages) {
        throw new PdfxError('TOO_MANY_PAGES', `The file has ${pageCount} pages; the limit (maxPages) is ${maxPages}.`);
      }
    }
  }
  return [...pages].sort((a, b) => a - b);
}

export const BATCH_PAGES = 25;

export function inBatches<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH_PAGES) }, (_, index) =>
    items.slice(index * BATCH_PAGES, (index + 1) * BATCH_PAGES),
  );
}
