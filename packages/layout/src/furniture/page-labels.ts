import { type Block, isBody } from '@pdfx/core/internal';
import { type PageNumber, pageValue } from '@pdfx/languages';
import { FIRST_YEAR, findPageNumber, readPageNumber } from '../labels.ts';
import { numberAtEnd } from './wording.ts';

/** Odd and even pages may differ, and a page between may print no number. */
const PAGES_AROUND = [-2, -1, 1, 2];

interface Printed extends Pick<PageNumber, 'label' | 'value'> {
  /** Its own page is evidence enough. */
  sure: boolean;
}

function printedIn({ kind, text }: Block): Printed[] {
  if (kind !== 'page-number' && kind !== 'header' && kind !== 'footer') return [];
  const number = kind === 'page-number' ? readPageNumber(text) : findPageNumber(text);
  if (number) return [{ ...number, sure: number.mark !== undefined || number.value < FIRST_YEAR }];
  const label = numberAtEnd(text);
  return label === undefined ? [] : [{ label, value: pageValue(label), sure: false }];
}

/** The numbers above and below a page's body, the likeliest first. One in mid-page is that of an earlier printing. */
function printedOn(blocks: readonly Block[]): Printed[] {
  const [first, last] = [blocks.findIndex(isBody), blocks.findLastIndex(isBody)];
  const outer = blocks.filter((_, index) => index < first || index > last);
  const isNumber = ({ kind }: Block): number => Number(kind === 'page-number');
  return outer.sort((a, b) => isNumber(b) - isNumber(a)).flatMap(printedIn);
}

/** The label of each page of the file: what the file declares, unless that is only its place, or else what it prints. */
export function pageLabelsOf(pages: readonly (readonly Block[])[], declared: readonly string[]): string[] {
  const printed = new Map(
    pages.filter(({ length }) => length > 0).map((blocks) => [blocks[0]!.page, printedOn(blocks)]),
  );
  const labels = [...declared];
  for (const [page, numbers] of printed) {
    if (labels[page - 1] && labels[page - 1] !== String(page)) continue;
    const counts = ({ value }: Printed): boolean =>
      PAGES_AROUND.some((step) => printed.get(page + step)?.some((other) => other.value === value + step));
    const number = numbers.find(counts) ?? numbers.find(({ sure }) => sure);
    if (number) labels[page - 1] = number.label;
  }
  return Array.from(labels, (label) => label ?? '');
}
