import type { Cue } from '../language/vocabulary.ts';
import { holdsAt, matchAt } from '../text/patterns.ts';
import { isArabic, isUpper, keyOf } from '../text/view.ts';
import type { Span } from '../types.ts';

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
}

export interface Names {
  people: Name[];
  companies: Span[];
}

/** The points of evidence at which words are taken for a name. */
export const ENOUGH = 3;

/** Points of evidence that a name follows. An honorific is enough by itself. */
export const Lead = { Honorific: 3, Label: 2, Hint: 1.75, Structure: 1 } as const;

const AFTER_HONORIFIC = /\.?[ /:]{0,3}\n?(?:(?:de|van|von|der|le|la|al|el) ){0,2}/y;
const AFTER_LABEL = / ?[:\t][\s_]{0,12}/y;
const AFTER_HINT = /[,:?]? {1,2}/y;
const SMALL_HONORIFIC = /mrs?\b|ms\.|dr\.|monsieur|madame|mme/y;
const CONFORMED_SIGNATURE = /\/ ?s ?\/ {0,3}/gi;
/** "M." and "Me" are also an initial, a unit and a word: they are honorifics only where no name or number leads them. */
const AMBIGUOUS_HONORIFIC =
  /(?:M(?!\.)|M[Mm](?!\.)|Mes?(?! [A-Z])|MS|DR|PR|MES?)\b|(?<=(?:[A-Z][a-z]+|\b[A-Z]\.|\d) ?)(?<!(?:Par|Pour|Selon|Et|De) )M\./y;

function leadOf(text: string, { value, start }: Cue): [points: number, gap: RegExp] | undefined {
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

const ALIAS = /[^"\n]{0,160}"([^"\n]{1,40})"/y;

/** The key of a word of the name that the text goes on to define, as in `Jack Price ("Price")`. */
export function aliasesOf(text: string, { end, parts }: Name): string[] {
  const alias = matchAt(ALIAS, text, end)?.[1];
  return parts.filter((part) => part.text === alias).map((part) => keyOf(part.text));
}
