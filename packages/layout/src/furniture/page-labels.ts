import { type Block, isBody, sum } from '@pdfx/core/internal';
import { type PageNumber, pageValue } from '@pdfx/languages';
import { FIRST_YEAR, findPageNumber, readPageNumber } from '../labels.ts';
import { numberAtEnd } from './wording.ts';

/** Odd and even pages may differ, and a page between may print no number. */
const PAGES_AROUND = [-2, -1, 1, 2];
/** With numbers in mid-page on this share of the pages, one at a page's end is of an earlier printing too. */
const REPRINT_SHARE = 0.25;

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

const isNumber = ({ kind }: Block): boolean => kind === 'page-number';

const innerOf = (blocks: readonly Block[]): Block[] =>
  blocks.slice(blocks.findIndex(isBody), blocks.findLastIndex(isBody));

/** The numbers above and below a page's body, the likeliest first. */
function printedOn(blocks: readonly Block[]): Printed[] {
  const [first, last] = [blocks.findIndex(isBody), blocks.findLastIndex(isBody)];
  const outer = blocks.filter((_, index) => index < first || index > last);
  return outer.sort((a, b) => Number(isNumber(b)) - Number(isNumber(a))).flatMap(printedIn);
}

/** The label of each page of the file: what the file declares, unless that is only its place, or else what it prints. */
export function pageLabelsOf(pages: readonly (readonly Block[])[], declared: readonly string[]): string[] {
  const printed = new Map(
    pages.filter(({ length }) => length > 0).map((blocks) => [blocks[0]!.page, printedOn(blocks)]),
  );
  const isReprint = sum(pages, (blocks) => innerOf(blocks).filter(isNumber).length) > REPRINT_SHARE * printed.size;
  const labels = [...declared];
  for (const [page, numbers] of printed) {
    if (labels[page - 1] && labels[page - 1] !== String(page)) continue;
    const counts = ({ value }: Printed): boolean =>
      PAGES_AROUND.some((step) => printed.get(page + step)?.some((other) => other.value === value + step));
    const number = numbers.find(counts) ?? numbers.find(({ sure }) => sure && !isReprint);
    if (number) labels[page - 1] = number.label;
  }
  return Array.from(labels, (label) => label ?? '');
}
