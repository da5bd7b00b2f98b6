import { hasArabic } from '../language/vocabulary.ts';
import { findLatinNames } from './latin.ts';
import type { Lexicon } from './lexicon.ts';
import type { NameSearch, Names } from './name.ts';

export async function findNames(search: NameSearch, lexicon: Lexicon): Promise<Names> {
  const latin = findLatinNames(search, lexicon);
  if (!hasArabic(search.text)) return latin;
  const { findArabicNames } = await import('./arabic.ts');
  const arabic = await findArabicNames(search);
  return { people: [...latin.people, ...arabic.people], companies: [...latin.companies, ...arabic.companies] };
}
