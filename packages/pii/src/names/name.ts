import type { Cue } from '../language/vocabulary.ts';
import { holdsAt, matchAt } from '../text/patterns.ts';
import { isArabic, isUpper, keyOf } from '../text/view.ts';
import type { Span } from '../types.ts';
import { Is, type Word } from './lexicon.ts';

export interface NamePart {
  text: string;
  /** It is also a word or a place, so alone it is not always the person. */
  ordinary: boolean;
}

export interface Name extends Span {
  /** The words that may stand alone for the person. */
  parts: NamePart[];
}

export interface NameSearch {
  text: string;
  /** Marks the characters of values of other kinds. */
  taken: Uint8Array;
  /** The points of evidence, by offset, that a name starts there. */
  leads: ReadonlyMap<number, number>;
  /** The keys of the terms that the document defines. */
  definedTerms: ReadonlySet<string>;
  wantsCompanies: boolean;
}

export interface Names {
  people: Name[];
  companies: Name[];
}

/** The points of evidence at which words are taken for a name. */
export const ENOUGH = 3;

/** Points of evidence that a name follows. An honorific is enough by itself. */
export const Lead = { Honorific: 3, Label: 2, Hint: 1.75, Structure: 1 } as const;

export const ENDS_A_FIELD: RegExp = / *(?:[\n\t\0,.;()]|$)/y;

export const partsOf = (words: readonly Pick<Word, 'text' | 'flags'>[]): NamePart[] =>
  words
    .filter(({ flags }) => !(flags & (Is.Initial | Is.Particle | Is.Grammar)))
    .map(({ text, flags }) => ({ text, ordinary: (flags & (Is.Ordinary | Is.Month | Is.Place)) !== 0 }));

/** Only capitals or a comma show that a surname leads: "Martin James" is not "James Martin". */
const SURNAME_FIRST = /^(?:([^,]+),|((?:(?:d[eu]|l[ae]|v[ao]n) )*[A-Z][A-Z'\s-]*[A-Z])\s(?=[A-Z][a-z]))(.+)$/s;

/** The key of a name with its surname last, which "LE GOFF Anne", "Le Goff, Anne" and "Anne Le Goff" share. */
export function nameKey(written: string): string {
  const [, beforeComma, inCapitals, given] = SURNAME_FIRST.exec(written) ?? [];
  return keyOf(given ? `${given} ${beforeComma ?? inCapitals}` : written);
}

const AFTER_HONORIFIC = /\.?[ /:]{0,3}\n?(?:(?:de|van|von|der|le|la|al|el) ){0,2}/y;
/** Not a tab in a row of headers, nor the way from an empty field to the next label. */
const AFTER_LABEL = /(?: ?:|\t(?![^\t\n]{0,80}\t))[ \t_]{0,12}(?:\n(?![^\n]{0,40}:))?(?![^\s:]{1,24} ?:)/y;
const AFTER_HINT = /[,:?]? {1,2}/y;
const SMALL_HONORIFIC = /mrs?\b|ms\.|dr\.|monsieur|madame|mme/y;
const CONFORMED_SIGNATURE = /\/ ?s ?\/ {0,3}/gi;
/** "M." and "Me" are also an initial, a unit and a word: they are honorifics only where no name or number leads them. */
const AMBIGUOUS_HONORIFIC =
  /(?:M(?!\.)|M[Mm](?!\.)|Mes?(?! [A-Z])|MS|DR|PR|MES?)\b|(?<=(?:[A-Z][a-z]+|\b[A-Z]\.|\d) ?)(?<!(?:Par|Pour|Selon|Et|De) )M\./y;

function leadOf(text: string, { value, start }: Cue): [points: number, gap: RegExp] | undefined {
  if (value === 'nameField') return [Lead.Honorific, AFTER_LABEL];
  if (value === 'nameLabel') return [Lead.Label, AFTER_LABEL];
  if (value === 'beforeName') return [Lead.Hint, AFTER_HINT];
  if (value !== 'honorific') return;
  const code = text.charCodeAt(start);
  if (isArabic(code) || (isUpper(code) && !holdsAt(AMBIGUOUS_HONORIFIC, text, start))) {
    return [Lead.Honorific, AFTER_HONORIFIC];
  }
  if (holdsAt(SMALL_HONORIFIC, text, start)) return [Lead.Label, AFTER_HONORIFIC];
}

/** `nameStarts` are where the document's structure expects a name. */
export function nameLeads(text: string, cues: readonly Cue[], nameStarts: readonly number[]): Map<number, number> {
  const leads = new Map<number, number>(nameStarts.map((start) => [start, Lead.Structure]));
  const add = (start: number, points: number) => leads.set(start, Math.max(points, leads.get(start) ?? 0));
  for (const cue of cues) {
    const lead = leadOf(text, cue);
    const gap = lead && matchAt(lead[1], text, cue.end);
    if (gap) add(cue.end + gap[0].length, lead[0]);
  }
  for (const mark of text.matchAll(CONFORMED_SIGNATURE)) add(mark.index + mark[0].length, Lead.Honorific);
  return leads;
}
