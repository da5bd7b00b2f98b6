import { toPdfxError } from '@pdfx/core';
import { findAddresses } from './addresses/find-addresses.ts';
import { findIdentifiers } from './identifiers/find-identifiers.ts';
import { findNames } from './names/find-names.ts';
import { nameLeads } from './names/leads.ts';
import { checkDetected } from './options.ts';
import { Repeats, type Value } from './repeats.ts';
import { inView, type Survey } from './survey.ts';
import { Phrases } from './text/phrases.ts';
import { mark, withoutOverlaps } from './text/spans.ts';
import { keyOf, plain, type View } from './text/view.ts';
import type { WordIndex } from './text/word-index.ts';
import type { Detector, Finding, Match, PiiOptions, Span } from './types.ts';

/** What a document's structure says of its text. */
export interface Hints {
  definedTerms: readonly string[];
  /** Offsets at which a name is likely. */
  nameStarts: readonly number[];
}

const NO_HINTS: Hints = { definedTerms: [], nameStarts: [] };
const QUOTED_TERM = /"([A-Z][^"\n]{1,48})"(?=\)| (?:shall )?means?\b)/g;

function findTerms(words: WordIndex, terms: readonly string[] = []): Finding[] {
  const phrases = new Phrases(
    terms.map((term) => [plain(term), 'TERM']),
    false,
  );
  return phrases.find(words).map(({ start, end, value }) => ({ kind: value, start, end }));
}

async function detect(source: string, view: View, detectors: readonly Detector[] = []): Promise<Finding[]> {
  try {
    const findings = (await Promise.all(detectors.map((detector) => detector(source)))).flat();
    return findings.map((finding) => {
      checkDetected(finding, source.length);
      return inView(view, finding);
    });
  } catch (cause) {
    throw toPdfxError(cause, 'REDACTION_FAILED', 'A detector failed');
  }
}

function findDefinedTerms(text: string, hints: Hints): Set<string> {
  const quoted = [...text.matchAll(QUOTED_TERM)].map((match) => match[1]!);
  return new Set([...hints.definedTerms.map(plain), ...quoted].map(keyOf));
}

/** Tells whether a span is more than a term to keep. */
function wantedIn(surveyed: Survey, { keep }: PiiOptions): (span: Span) => boolean {
  const terms = findTerms(surveyed, keep);
  if (terms.length === 0) return ({ start, end }) => start < end;
  const kept = mark(new Uint8Array(surveyed.text.length), terms);
  return ({ start, end }) => kept.subarray(start, end).includes(0);
}

/** Runs the finders, surest first. The offsets are into the view. */
export async function findValues(surveyed: Survey, options: PiiOptions, hints: Hints = NO_HINTS): Promise<Value[]> {
  const { source, view, text, cues, given } = surveyed;
  const identifiers = await findIdentifiers(surveyed, options.recognisers);
  const definedTerms = findDefinedTerms(text, hints);

  const taken = mark(new Uint8Array(text.length), [...identifiers, ...given]);
  const addresses = findAddresses(surveyed, taken);
  const leads = nameLeads(text, cues, hints.nameStarts.map(view.fromSource));
  const wantsCompanies = Boolean(options.companies);
  const detected = [...given, ...(await detect(source, view, options.detectors))];
  const isPerson = ({ kind }: Finding): boolean => kind === 'PERSON';
  const known = detected.filter(isPerson);
  const names = await findNames({
    text,
    wordHashes: surveyed.wordHashes,
    taken: mark(taken, addresses),
    cues,
    leads,
    definedTerms,
    known,
    wantsCompanies,
  });

  const found: Omit<Value, 'written'>[] = [
    ...findTerms(surveyed, options.terms),
    ...identifiers,
    ...addresses,
    ...detected.filter((match) => !isPerson(match)),
    ...names.people.map((name) => ({ kind: 'PERSON', ...name })),
    ...names.companies.map((name) => ({ kind: 'COMPANY', ...name })),
  ];
  return found.filter(wantedIn(surveyed, options)).map(({ kind, start, end, parts, isDoubtful }) => ({
    kind,
    start,
    end,
    parts,
    isDoubtful,
    written: text.slice(start, end),
  }));
}

/** The values of a text and all other places of `repeats`: in order, without overlaps, and with offsets into the source. */
export function withRepeats(
  surveyed: Survey,
  options: PiiOptions,
  values: readonly Value[],
  repeats: Repeats = new Repeats(values),
): Match[] {
  const { view, text } = surveyed;
  const matches = withoutOverlaps<Finding>([...values, ...repeats.find(surveyed).filter(wantedIn(surveyed, options))]);
  return matches.map(({ kind, start, end }) => ({
    kind,
    start: view.toSource(start),
    end: view.toSource(end),
    identity: repeats.identityOf(text.slice(start, end)),
  }));
}
