import { list } from '../../lists.ts';
import type { FurnitureWords } from './words.ts';

export const en: FurnitureWords = {
  pageWords: list('page, pg., pg, p.'),
  pageTotalWords: list('of'),
  imprints: list(`copyright, rights reserved, downloaded from, downloaded by, tel, telephone, fax, phone,
    printed, updated, revised, issued, version, confidential, envelope id, document id, doc id,
    document ref, transaction id`),
  numberedImprints: list('volume, vol., vol, filed, entered'),
  watermarks: list('draft, confidential, copy, specimen, sample, void, cancelled'),
  receipts: list('filed, e-filed, received, entered, lodged, recorded, registered, endorsed, approved, paid'),
  commentWords: list('comment, commented'),
  revisionWords: list('deleted, inserted, formatted, formatted table, moved'),
  bylineWords: list('by'),
  workWords: list(`written, edited, prepared, compiled, presented, translated, illustrated, reviewed, article, story,
    report, text, words, photo, photos, photographs, pictures, illustrations`),
  degrees: list('PhD, Ph.D, MD, M.D, JD, J.D, LLM, LL.M, MSc, M.Sc, MPH, MBA, DPhil'),
  filingWords: list('exhibit'),
  coverLinks: list('between, among, amongst, and, by and between, by and among'),
  coverDates: list('dated'),
};
