import { asciiDigits, isPageLabel, LABEL_LENGTH, readLabel, readPageNumber, type Vocabulary } from '@pdfx/languages';
import type { TextLine } from './lines.ts';

/** Lines at the top or the foot of a page that can be a running header or footer. */
const EDGE_LINES = 5;
/** A running line stands on at least this share of the pages. */
const MIN_PAGE_SHARE = 0.4;
const MAX_RUNNING_LENGTH = 400;
/** Where a page ends in a filing that is plain text. */
const PAGE_TAG = /^<page>(?: +\d{1,4})?$/i;

/** "7", "vii", "A-3" or "7 / 20", which number a page only where they stand as a page number does. */
function isBareNumber(text: string, vocabulary: Vocabulary): boolean {
  const label = readPageNumber(text, vocabulary)?.label;
  return label !== undefined && text.startsWith(label) && !text.endsWith(')') && isPageLabel(label);
}

const patternOf = ({ text }: TextLine): string => asciiDigits(text).replace(/\d+/g, '0').replace(/\s+/g, ' ');

function pagesOf(lines: readonly TextLine[]): TextLine[][] {
  const pages: TextLine[][] = [];
  for (const [index, line] of lines.entries()) {
    if (line.page !== lines[index - 1]?.page) pages.push([]);
    pages.at(-1)!.push(line);
  }
  return pages;
}

/** Marks page numbers, and the lines that come again at the edge of many pages. */
export function markFurniture(lines: readonly TextLine[], vocabulary: Vocabulary): void {
  for (const [index, line] of lines.entries()) {
    const { text } = line;
    // A filing that was printed again keeps its old page numbers, far indented, in mid-page.
    const isCentred = line.isSpaced && lines[index + 1]?.isSpaced !== false && line.indent > 20;
    const isMarked = readPageNumber(text, vocabulary)?.mark !== undefined || PAGE_TAG.test(text);
    if (isMarked || (isCentred && isBareNumber(text, vocabulary))) line.aside = 'page-number';
  }
  const pages = pagesOf(lines);
  for (const aside of ['header', 'footer'] as const) {
    const edges = pages.map((page) =>
      aside === 'header' ? page.slice(0, EDGE_LINES) : page.slice(-EDGE_LINES).reverse(),
    );
    const counts = new Map<string, number>();
    for (const edge of edges) {
      const patterns = edge.filter(({ text }) => text.length <= MAX_RUNNING_LENGTH).map(patternOf);
      for (const pattern of new Set(patterns)) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
    }
    const isRunning = (line: TextLine): boolean =>
      (counts.get(patternOf(line)) ?? 0) >= Math.max(2, pages.length * MIN_PAGE_SHARE) &&
      !readLabel(line.text.slice(0, LABEL_LENGTH), vocabulary)?.word &&
      !/^\(?\d+[.)]/.test(line.text);
    for (const edge of pages.length > 1 ? edges : []) {
      for (const line of edge) {
        if (isBareNumber(line.text, vocabulary)) line.aside = 'page-number';
        else if (!line.aside && !isRunning(line)) break;
        line.aside ??= aside;
      }
    }
  }
}
