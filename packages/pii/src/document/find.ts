import { type Block, type Document, gather, sum } from '@pdfx/core/internal';
import { holdsKind } from '../identifiers/find-identifiers.ts';
import { wordingOf } from '../language/vocabulary.ts';
import { hasRecordForm, isAboutSomeone } from '../records.ts';
import { Repeats, type Value } from '../repeats.ts';
import { type Survey, survey } from '../survey.ts';
import { detached } from '../text/patterns.ts';
import { withoutOverlaps } from '../text/spans.ts';
import type { Finding, Match, PiiOptions } from '../types.ts';
import { withJoinedNames } from './joined-names.ts';
import { type BlockSpan, hintsOf, transcribe } from './readings.ts';
import { type Share, sharesOf } from './shares.ts';

/** In characters, about 300 pages. The search needs ten bytes for each, so a longer file is read a passage at a time. */
const PASSAGE_LENGTH = 1_000_000;
/** So many blocks are read again after a cut: enough to reach a value's label past the margins of two pages. */
const OVERLAP_BLOCKS = 32;

/** One of these makes `auto` redact. */
const GRAVE_KINDS: Record<string, string> = {
  NATIONAL_ID: 'a national ID',
  PASSPORT: 'a passport number',
  IBAN: 'an account number',
  ACCOUNT: 'an account number',
  CARD: 'a card number',
  TERM: 'a term to redact',
};

const isGrave = ({ kind }: Finding): boolean => kind in GRAVE_KINDS;

function reasonToRedact(hasForm: boolean, matches: readonly Match[]): string | undefined {
  if (hasForm && isAboutSomeone(matches)) return 'it is a medical or HR document';
  const grave = matches.find(isGrave);
  return grave && `it holds ${GRAVE_KINDS[grave.kind]}`;
}

/** False only when no further search could give a reason to redact. */
async function mayRedact(surveyed: Survey, { terms, detectors, recognisers }: PiiOptions): Promise<boolean> {
  if (terms?.length || detectors?.length || hasRecordForm(surveyed.text, surveyed.cues)) return true;
  return holdsKind(surveyed, (kind) => kind in GRAVE_KINDS, recognisers);
}

/** At least one, and all about as long: a short last one would not show what kind of text it is. */
function passagesOf(blocks: readonly Block[], maxLength: number): BlockSpan[] {
  const total = sum(blocks, ({ text }) => text.length);
  const evenLength = total > maxLength ? total / Math.ceil(total / maxLength) : Infinity;
  const passages = [{ from: 0, to: blocks.length }];
  for (let index = 0, lastCut = 0, length = 0; index < blocks.length; length += blocks[index++]!.text.length) {
    if (length < evenLength) continue;
    passages.at(-1)!.to = index;
    passages.push({ from: Math.max(lastCut, index - OVERLAP_BLOCKS), to: blocks.length });
    lastCut = index;
    length = 0;
  }
  return passages;
}

type ReadPassage = ReturnType<typeof transcribe> & { surveyed: Survey };

/** Gives a way through the passages. A single one is read once; of several, none is kept. */
function passageReader(shares: readonly Share[], options: PiiOptions, maxLength: number): () => Iterable<ReadPassage> {
  const blocks = gather(shares, ({ document }) => document.blocks);
  const fields = gather(shares, (share) => share.fields);
  const passages = passagesOf(blocks, maxLength);
  function* read(): Generator<ReadPassage> {
    for (const span of passages) {
      const { transcript, offsets } = transcribe(blocks, fields, span, wordingOf(options.languages));
      yield { transcript, offsets, surveyed: survey(transcript) };
    }
  }
  if (passages.length > 1) return read;
  const only = [...read()];
  return () => only;
}

async function mayRedactAny(passages: Iterable<ReadPassage>, options: PiiOptions): Promise<boolean> {
  for (const { surveyed } of passages) if (await mayRedact(surveyed, options)) return true;
  return false;
}

export interface Found {
  shares: Share[];
  sources: readonly string[];
  /** The matches in each of the sources, by its index. */
  placed: Map<number, Match[]>;
  /** Why `auto` would redact. */
  reason: string | undefined;
}

/** With `onlyForReason`, it gives nothing as soon as it knows that there is no reason to redact. */
export async function find(
  documents: readonly Document[],
  options: PiiOptions,
  onlyForReason: boolean,
  passageLength: number = PASSAGE_LENGTH,
): Promise<Found | undefined> {
  const shares = sharesOf(documents);
  const passages = passageReader(shares, options, passageLength);
  if (onlyForReason && !(await mayRedactAny(passages(), options))) return undefined;
  // Most documents under `auto` never need the finders of names and addresses.
  const { findValues, withRepeats } = await import('../search.ts');
  const values: Value[][] = [];
  let hasForm = false;
  for (const { surveyed, offsets } of passages()) {
    const hints = shares.map(({ document, firstBlock }) =>
      hintsOf(document, (block) => offsets.get(firstBlock + block)),
    );
    const found = await findValues(surveyed, options, {
      definedTerms: gather(hints, ({ definedTerms }) => definedTerms),
      nameStarts: gather(hints, ({ nameStarts }) => nameStarts),
    });
    for (const value of found) value.written = detached(value.written);
    values.push(found);
    hasForm ||= hasRecordForm(surveyed.text, surveyed.cues);
  }

  const repeats = new Repeats(values.flat());
  const placed = new Map<number, Match[]>();
  const matches: Match[][] = [];
  let sources: readonly string[] = [];
  for (const { surveyed, transcript } of passages()) {
    matches.push(withRepeats(surveyed, options, values.shift()!, repeats));
    for (const [source, list] of transcript.place(matches.at(-1)!))
      placed.set(source, placed.has(source) ? withoutOverlaps([...placed.get(source)!, ...list]) : list);
    sources = transcript.sources;
  }
  return {
    shares,
    sources,
    placed: withJoinedNames(shares, sources, placed),
    reason: reasonToRedact(hasForm, matches.flat()),
  };
}
