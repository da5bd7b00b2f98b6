/** What stands before the clauses of an instrument: the list of its parties, and its recitals. */
import { type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Candidate } from '../clauses/model.ts';
import { type Line, type LineSpan, lineBefore, paragraphText, textOf } from '../lines.ts';
import type { Marker } from '../markers.ts';
import { listFrom } from './lists.ts';
import { findRecitals, hasOperativeWords, type Recital } from './recitals.ts';

/** Labels that the parties and the recitals can have between them. */
const MAX_PREAMBLE_LABELS = 40;
/** Lines above the first clause in which the operative words stand. */
const CUE_LINES = 8;
/** Characters of a party's description in which its form or its role stands. */
const PARTY_LENGTH = 600;

const compile = (vocabulary: Vocabulary) => ({
  partyCue: new RegExp(`${WORD_START}${vocabulary.any('partyCues')}[\\s:-]*$`, 'i'),
  verb: new RegExp(`${WORD_START}${vocabulary.any('verbs')}`),
  party: new RegExp(`["“«‘]|${WORD_START}${vocabulary.any('companyForms', 'namingPhrases')}`, 'i'),
});

/** The line of the first clause, where numbered recitals or parties come before it and words such as "now, therefore" part them. */
export function findOperativeStart(
  lines: readonly Line[],
  markers: readonly Marker[],
  vocabulary: Vocabulary,
): number | undefined {
  const first = markers.slice(0, MAX_PREAMBLE_LABELS).find(({ readings: [number], marks, index }, place) => {
    const before = markers[place - 1];
    if (!before || number?.series !== '1' || number.text !== '1' || marks === '()') return false;
    const between = lines
      .slice(Math.max(before.index, index - CUE_LINES), index)
      .filter(({ block }) => block !== before.line.block);
    return hasOperativeWords(between.map(textOf).join(' '), vocabulary);
  });
  return first?.index;
}

export interface Preamble {
  recitals: Recital[];
  /** The labels that number parties and recitals, and so no clauses. */
  labels: Set<Candidate>;
}

/** "Between: 1. Larkspur Ltd; and 2. ...". */
function partyLabels(lines: readonly Line[], candidates: readonly Candidate[], vocabulary: Vocabulary): Candidate[] {
  const { partyCue, party, verb } = vocabulary.compiled(compile);
  const place = candidates.findIndex(({ marker }) => marker.line.opens);
  const first = candidates[place]?.marker;
  const before = first && lineBefore(lines, first.index);
  if (!before || first.word || !partyCue.test(textOf(before))) return [];
  const { items } = listFrom(candidates, place);
  const end = items.findIndex(({ marker, caption }) => {
    const isClause = caption?.isMarked && marker.line.source.kind === 'heading';
    const text = paragraphText(marker.line, PARTY_LENGTH);
    return isClause || (!party.test(text) && verb.test(text));
  });
  return end < 0 ? items : items.slice(0, end);
}

export function findPreamble(
  lines: readonly Line[],
  zone: LineSpan,
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Preamble {
  const labels = new Set(partyLabels(lines, candidates, vocabulary));
  const rest = candidates.filter((candidate) => !labels.has(candidate));
  const recitals = findRecitals(lines, zone, rest, vocabulary);
  const [from, to] = [recitals[0]?.from ?? 0, recitals.at(-1)?.to ?? 0];
  for (const candidate of rest)
    if (candidate.marker.index >= from && candidate.marker.index < to) labels.add(candidate);
  return { recitals, labels };
}
