import type { Clause } from '@pdfx/core';
import { readLabel, type Vocabulary } from '@pdfx/languages';
import { type StructureOptions, vocabularyFor } from '../options.ts';

/** A clause, or any place in a document. */
export type Citable = Pick<Clause, 'page'> & Partial<Pick<Clause, 'path' | 'endPage' | 'language' | 'schedule'>>;

/** "Schedule 2" of "Schedule 2 - Fees". */
function shortTitle(title: string, vocabulary: Vocabulary): string {
  const label = readLabel(title, vocabulary);
  return label?.word ? title.slice(0, label.end).replace(/\.$/, '') : title;
}

/** Such as `Clause 14.2 (p. 8)` or `Annexe 2, Article 3 (p. 20–21)`, in the clause's language. Without a path, `p. 8`. */
export function cite(clause: Citable, options?: StructureOptions): string {
  const vocabulary = vocabularyFor(typeof options === 'object' ? options : undefined);
  const { path, page, endPage = page, schedule, language } = clause;
  const words =
    vocabulary.languages.findLast(({ code, citation }) => code === language && citation)?.citation ??
    vocabulary.languages[0]!.citation!;
  const pages = endPage > page ? `${words.pages} ${page}–${endPage}` : `${words.page} ${page}`;
  const places = [schedule && shortTitle(schedule, vocabulary), path && `${words.clause} ${path}`].filter(Boolean);
  return places.length > 0 ? `${places.join(`${words.comma} `)} (${pages})` : pages;
}
