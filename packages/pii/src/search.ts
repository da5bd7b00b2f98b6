import { toPdfxError } from '@pdfx/core';
import { findAddresses } from './addresses/find-addresses.ts';
import { findIdentifiers } from './identifiers/find-identifiers.ts';
import { findCues } from './language/vocabulary.ts';
import { findNames } from './names/find-names.ts';
import { latinLexicon } from './names/lexicon.ts';
import { aliasesOf, nameLeads } from './names/name.ts';
import { checkDetected } from './options.ts';
import { isPersonalRecord } from './records.ts';
import { Repeats } from './repeats.ts';
import { Phrases } from './text/phrases.ts';
import { mark, withoutOverlaps } from './text/spans.ts';
import { keyOf, plain, type View, viewOf } from './text/view.ts';
import type { Detector, Match, PiiOptions, Span } from './types.ts';

/** What a document's structure says of its text. */
export interface Hints {
  definedTerms: readonly string[];
  /** Offsets at which a name is likely. */
  nameStarts: readonly number[];
}

export interface Found {
  /** In order, without overlaps. */
  matches: Required<Match>[];
  /** The text is a medical or HR record. */
  isRecord: boolean;
}

const NO_HINTS: Hints = { definedTerms: [], nameStarts: [] };
const QUOTED_TERM = /"([A-Z][^"\n]{1,48})"(?=\)| (?:shall )?means?\b)/g;

function findTerms(text: string, terms: readonly string[] = []): Match[] {
  const phrases = new Phrases<string>(false);
  for (const term of terms) phrases.add(plain(term), 'TERM');
  return phrases.find(text).map(({ start, end, value }) => ({ kind: value, start, end }));
}

async function detect(source: string, view: View, detectors: readonly Detector[] = []): Promise<Match[]> {
  try {
    const findings = (await Promise.all(detectors.map((detector) => detector(source)))).flat();
    return findings.map((finding) => {
      checkDetected(finding, source.length);
      return { kind: finding.kind, start: view.fromSource(finding.start), end: view.fromSource(finding.end) };
    });
  } catch (cause) {
    throw toPdfxError(cause, 'REDACTION_FAILED', 'A detector failed');
  }
}

/** Runs the finders, surest first, and then looks for the other places of each value. Offsets are into `source`. */
export async function search(source: string, options: PiiOptions, hints: Hints = NO_HINTS): Promise<Found> {
  const view = viewOf(source);
  const { text } = view;
  const textOf = ({ start, end }: Span): string => text.slice(start, end);
  const kept = mark(new Uint8Array(text.length), findTerms(text, options.keep));
  const isWanted = ({ start, end }: Span): boolean => kept.subarray(start, end).includes(0);

  const cues = findCues(text);
  const detected = await detect(source, view, options.detectors);
  const identifiers = await findIdentifiers(text, cues, options.recognisers);
  const taken = mark(new Uint8Array(text.length), identifiers);
  const addresses = findAddresses(text, cues, taken);
  const values = [...findTerms(text, options.terms), ...identifiers, ...addresses, ...detected].filter(isWanted);

  const lexicon = await latinLexicon(text);
  const quoted = [...text.matchAll(QUOTED_TERM)].map((match) => match[1]!);
  const definedTerms = new Set([...hints.definedTerms.map(plain), ...quoted].map(keyOf));
  const leads = nameLeads(text, cues, hints.nameStarts.map(view.fromSource));
  const names = await findNames({ text, taken: mark(taken, addresses), leads, definedTerms }, lexicon);
  const people = names.people.filter(isWanted);
  if (options.companies) values.push(...names.companies.filter(isWanted).map((span) => ({ ...span, kind: 'COMPANY' })));

  for (const name of people) for (const alias of aliasesOf(text, name)) definedTerms.delete(alias);
  const repeats = new Repeats();
  for (const name of people.toSorted((a, b) => b.parts.length - a.parts.length))
    repeats.addName('PERSON', textOf(name), name);
  for (const value of values) repeats.addValue(value.kind, textOf(value));
  const matches = withoutOverlaps<Match>([
    ...values,
    ...people.map(({ start, end }) => ({ kind: 'PERSON', start, end })),
    ...repeats.find(text, lexicon, definedTerms).filter(isWanted),
  ]);
  return {
    matches: matches.map((match) => ({
      kind: match.kind,
      start: view.toSource(match.start),
      end: view.toSource(match.end),
      identity: match.identity ?? repeats.identityOf(textOf(match)),
    })),
    isRecord: isPersonalRecord(text, cues, matches),
  };
}
