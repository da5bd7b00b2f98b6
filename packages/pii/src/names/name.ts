import type { Cue } from '../language/vocabulary.ts';
import { keyOf } from '../text/view.ts';
import type { WordIndex } from '../text/word-index.ts';
import type { Span } from '../types.ts';

export interface NamePart {
  key: string;
  /** It is nothing but a name, so it stands for its bearer wherever it is, even in a file's name. */
  isDistinct: boolean;
}

export interface Name extends Span {
  /** The words that may stand alone for its bearer. */
  parts: NamePart[];
  /** It may be a mistake, which must not be repeated wherever its words stand. */
  isDoubtful?: boolean;
}

export interface NameSearch extends WordIndex {
  /** Marks the characters of values of other kinds. */
  taken: Uint8Array;
  cues: readonly Cue[];
  /** The `Lead` at each offset where a name is announced. */
  leads: ReadonlyMap<number, number>;
  /** The keys of the terms that the document defines. */
  definedTerms: ReadonlySet<string>;
  /** People that were found in another way, as by a caller's detector. */
  known: readonly Span[];
  wantsCompanies: boolean;
}

export interface Names {
  people: Name[];
  companies: Name[];
}

/** Only capitals or a comma show that a surname leads: "Martin James" is not "James Martin". */
const SURNAME_FIRST = /^(?:([^,]+),|((?:(?:d[eu]|l[ae]|v[ao]n) )*[A-Z][A-Z'\s-]*[A-Z])\s(?=[A-Z][a-z]))(.+)$/s;

/** The key of a name with its surname last, which "LE GOFF Anne", "Le Goff, Anne" and "Anne Le Goff" share. */
export function nameKey(written: string): string {
  const [, beforeComma, inCapitals, given] = SURNAME_FIRST.exec(written) ?? [];
  return keyOf(given ? `${given} ${beforeComma ?? inCapitals}` : written);
}
