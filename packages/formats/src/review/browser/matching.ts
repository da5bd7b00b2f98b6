import { fold } from '@pdfx/languages';

const ALIKE: [RegExp, string][] = [
  [/[‘’‚‛`´ʼ]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/\s/g, ' '],
];

/** Whatever the document calls its clauses, a reader may type any of these before a number. */
const ANY_LABEL = /^(?:clause|section|article|paragraph|cl|sec|art|para|§)\.? ?(?=\d|[ivxl]+$)/;

const isDigit = (character = ''): boolean => /\d/.test(character);

/** Case, accents, vowel marks, the kind of quotation mark and the set of digits do not count. */
const plain = (text: string): string => fold(ALIKE.reduce((folded, [from, to]) => folded.replace(from, to), text));

export const toQuery = (typed: string): string => plain(typed).replace(/ +/g, ' ').trim();

/** 30 is not found in 2030 or in 300. */
function* startsIn(folded: string, query: string): Generator<number> {
  for (let at = folded.indexOf(query); at >= 0; at = folded.indexOf(query, at + query.length)) {
    const runsOn = isDigit(query.at(-1)) && isDigit(folded[at + query.length]);
    if (!runsOn && !(isDigit(query[0]) && isDigit(folded[at - 1]))) yield at;
  }
}

/** The start and end of each match, as offsets in `text`. */
export function matchesIn(text: string, query: string): [number, number][] {
  if (!plain(text).includes(query)) return [];
  const pieces = text.split('').map(plain);
  const offsets = [...pieces.flatMap((piece, offset) => Array<number>(piece.length).fill(offset)), text.length];
  return [...startsIn(pieces.join(''), query)].map((at) => {
    const last = offsets[at + query.length - 1]!;
    return [offsets[at]!, Math.max(last + 1, offsets[at + query.length]!)];
  });
}

/** Whether the query cites this clause, with or without its page. */
export function cites(query: string, { path, citation }: DOMStringMap): boolean {
  if (path === undefined || citation === undefined) return false;
  const own = plain(citation);
  const withoutPage = own.replace(/ \([^()]*\)$/, '');
  return own === query || withoutPage === query || query.replace(ANY_LABEL, '').replaceAll(' ', '') === plain(path);
}
