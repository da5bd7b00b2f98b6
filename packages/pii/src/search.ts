import { toPdfxError } from '@pdfx/core';
import { findAddresses } from './addresses/find-addresses.ts';
import { findIdentifiers } from './identifiers/find-identifiers.ts';
import { type Cue, wordingOf } from './language/vocabulary.ts';
import { findNames } from './names/find-names.ts';
import { nameLeads } from './names/leads.ts';
import { checkDetected } from './options.ts';
import { Repeats } from './repeats.ts';
import { Phrases } from './text/phrases.ts';
import { mark, withoutOverlaps } from './text/spans.ts';
import type { Transcript } from './text/transcript.ts';
import { keyOf, plain, type View, viewOf } from './text/view.ts';
import type { Detector, Finding, Match, PiiOptions, Span } from './types.ts';

/** What a document's structure says of its text. */
export interface Hints {
  definedTerms: readonly string[];
  /** Offsets at which a name is likely. */
  nameStarts: readonly number[];
}

/** The quick first pass over a text: all that can be found without word lists or structure. Offsets are into the view. */
export interface Survey {
  source: string;
  view: View;
  cues: Cue[];
  identifiers: Finding[];
  /** The values that their place in a table gives away. */
  given: Finding[];
}

const NO_HINTS: Hints = { definedTerms: [], nameStarts: [] };
const QUOTED_TERM = /"([A-Z][^"\n]{1,48})"(?=\)| (?:shall )?means?\b)/g;

function findTerms(text: string, terms: readonly string[] = []): Finding[] {
  const phrases = new Phrases(
    terms.map((term) => [plain(term), 'TERM']),
    false,
  );
  return phrases.find(text).map(({ start, end, value }) => ({ kind: value, start, end }));
}

const inView = ({ fromSource }: View, { kind, start, end }: Finding): Finding => ({
  kind,
  start: fromSource(start),
  end: fromSource(end),
});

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

export async function survey({ text: source, given, wording }: Transcript, options: PiiOptions): Promise<Survey> {
  const view = viewOf(source);
  const cues = wording.cuesIn(view.text);
  const identifiers = await findIdentifiers({ text: view.text, cues, wording }, options.recognisers);
  return { source, view, cues, identifiers, given: given.map((finding) => inView(view, finding)) };
}

/**
 * Runs the other finders, surest first, and then looks for the other places of each value.
 * The matches are in order, without overlaps, and their offsets are into the source.
 */
export async function search(
  { source, view, cues, identifiers, given }: Survey,
  options: PiiOptions,
  hints: Hints = NO_HINTS,
): Promise<Match[]> {
  const { text } = view;
  const kept = mark(new Uint8Array(text.length), findTerms(text, options.keep));
  const isWanted = ({ start, end }: Span): boolean => kept.subarray(start, end).includes(0);
  const definedTerms = findDefinedTerms(text, hints);

  const taken = mark(new Uint8Array(text.length), [...identifiers, ...given]);
  const addresses = findAddresses({ text, cues, wording: wordingOf(options.languages) }, taken);
  const leads = nameLeads(text, cues, hints.nameStarts.map(view.fromSource));
  const wantsCompanies = Boolean(options.companies);
  const detected = [...given, ...(await detect(source, view, options.detectors))];
  const isPerson = ({ kind }: Finding): boolean => kind === 'PERSON';
  const known = detected.filter(isPerson);
  const names = await findNames({
    text,
    taken: mark(taken, addresses),
    cues,
    leads,
    definedTerms,
    known,
    wantsCompanies,
  });

  const found = [
    ...findTerms(text, options.terms),
    ...identifiers,
    ...addresses,
    ...detected.filter((match) => !isPerson(match)),
    ...names.people.map((name) => ({ ...name, kind: 'PERSON' })),
    ...names.companies.map((name) => ({ ...name, kind: 'COMPANY' })),
  ].filter(isWanted);

  const repeats = new Repeats(text, found);
  const matches = withoutOverlaps<Finding>([...found, ...repeats.find().filter(isWanted)]);
  return matches.map(({ kind, start, end }) => ({
    kind,
    start: view.toSource(start),
    end: view.toSource(end),
    identity: repeats.identityOf(text.slice(start, end)),
  }));
}
