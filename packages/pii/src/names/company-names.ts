import { matchAt } from '@pdfx/languages';
import { Phrases } from '../text/phrases.ts';
import { keyOf } from '../text/view.ts';
import { COMMON_FORMS, type Company } from './companies.ts';
import { has, Is } from './lexicon.ts';
import type { Name, NameSearch } from './name.ts';
import type { Reader } from './reader.ts';

/** The short name that a contract gives a party, after its seat and the like: `Acme Ltd, of Leeds ("AL")`. */
const SHORT_NAME = /[^"\n(]{0,240}(?:\([^"\n()]{0,60}\)[^"\n(]{0,120})?\([a-z ,-]{0,40}" ?([^"\n]{2,40}?) ?"/y;

/** "Holding Company" and "Surviving Corporation" say what a company is, and not which. */
function isDescription({ text, definedTerms }: NameSearch, { start, end, words }: Company): boolean {
  const isPlain = words.every(({ word }) => has(word, Is.Ordinary) && !has(word, Is.BorneByMany));
  const form = text.slice(words.at(-1)!.end, end).trim().toLowerCase();
  return (
    isPlain &&
    COMMON_FORMS.has(form) &&
    (words.length === 1 ||
      definedTerms.has(keyOf(text.slice(start, end))) ||
      words.every(({ word }) => has(word, Is.Frequent)))
  );
}

/** A short name is the company's own if it is made of its words or its initials, and is no role such as "Supplier". */
function shortNameOf(text: string, { start, end }: Company, reader: Reader): string | undefined {
  const short = matchAt(SHORT_NAME, text, end)?.[1];
  if (!short) return;
  const isOwn = keyOf(text.slice(start, end)).startsWith(keyOf(short));
  return isOwn || (!short.includes(' ') && !has(reader.lookUp(short), Is.Ordinary)) ? short : undefined;
}

/** The companies as they are redacted, with the short names by which the document calls them. */
export function companyNames(search: NameSearch, companies: readonly Company[], reader: Reader): Name[] {
  const { text } = search;
  const named = companies.filter((company) => !isDescription(search, company));
  const shortNames = named.map((company) => shortNameOf(text, company, reader));
  const names = named.map(({ start, end, words }, at): Name => {
    const { word } = words[0]!;
    const short = shortNames[at];
    const first = { key: word.key, isDistinct: word.key.length > 2 && !has(word, Is.Ordinary | Is.Place | Is.Arabic) };
    return { start, end, parts: short ? [first, { key: keyOf(short), isDistinct: false }] : [first] };
  });
  // A short name may be a word or two letters, so it counts only as it was defined, or in capitals.
  const spellings = new Set(shortNames.flatMap((short) => (short ? [short, short.toUpperCase()] : [])));
  const uses = new Phrases(
    [...spellings].map((short) => [short, short]),
    true,
  )
    .find(search)
    .filter(({ start, end, value }) => text.slice(start, end).replace(/\s+/g, ' ') === value);
  return [
    ...names,
    ...uses.map(({ start, end, value }) => ({ start, end, parts: [{ key: keyOf(value), isDistinct: false }] })),
  ];
}
