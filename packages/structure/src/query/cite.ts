import { type Clause, PdfxError, type Result } from '@pdfx/core';
import { readLabel, type Vocabulary } from '@pdfx/languages';
import { citationWords } from '../citations.ts';
import { type StructureOptions, vocabularyFor } from '../options.ts';

/** A clause, or any place in a document. */
export type Citable = Pick<Clause, 'page'> &
  Partial<Pick<Clause, 'path' | 'citedAs' | 'endPage' | 'language' | 'schedule' | 'instrument'>>;

export interface CiteOptions extends StructureOptions {
  /** The clause's result, to cite pages by their printed numbers where they have any. */
  printedPages?: { pages: readonly Pick<Result['pages'][number], 'pageNum' | 'label'>[] };
}

/** "Schedule 2" of "Schedule 2 - Fees". */
function shortTitle(title: string, vocabulary: Vocabulary): string {
  const label = readLabel(title, vocabulary);
  return label?.word ? title.slice(0, label.end).replace(/\.$/, '') : title;
}

/** Characters in a title that is cited whole. */
const MAX_CITED_TITLE = 60;

/** "Loi n° 12-34" of an official title that goes on with its date and subject. */
const shortInstrument = (title: string): string =>
  (title.length > MAX_CITED_TITLE && /^\D{3,30}\d[\d./-]*(?= )/.exec(title)?.[0]) || title;

/** A citation without its pages. */
export function placeOf({ path, citedAs, schedule, instrument, language }: Citable, vocabulary: Vocabulary): string {
  const words = citationWords(language, vocabulary);
  const clause = path && (citedAs ?? `${words.clause} ${path}`);
  return [instrument && shortInstrument(instrument), schedule && shortTitle(schedule, vocabulary), clause]
    .filter(Boolean)
    .join(`${words.comma} `);
}

function printedPage(page: number, result: CiteOptions['printedPages']): string {
  if (result === undefined) return String(page);
  if (!Array.isArray(result?.pages))
    throw new PdfxError('INVALID_OPTIONS', 'printedPages takes the result of extract().');
  return result.pages.find(({ pageNum }) => pageNum === page)?.label ?? String(page);
}

/** Such as `Section 14.2 (p. 8)` or `Annexe 2, Article 3 (p. 20–21)`, in the document's words. Without a path, `p. 8`. */
export function cite(clause: Citable, options?: CiteOptions): string {
  // As a callback of `map` it is given an index.
  const given = typeof options === 'object' ? options : undefined;
  const vocabulary = vocabularyFor(given);
  const words = citationWords(clause.language, vocabulary);
  const { page, endPage = page } = clause;
  const [first, last] = [page, endPage].map((number) => printedPage(number, given?.printedPages));
  const pages = endPage > page ? `${words.pages} ${first}–${last}` : `${words.page} ${first}`;
  const place = placeOf(clause, vocabulary);
  return place ? `${place} (${pages})` : pages;
}
