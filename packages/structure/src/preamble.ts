/** What stands before the clauses of an instrument: the list of its parties, and its recitals. */
import { isUpper, matchAt, skeleton, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Candidate } from './clauses/model.ts';
import { type Line, type LineSpan, lineBefore, paragraphText, textOf } from './lines.ts';
import { countsOn, isFirstNumber, isNumbered, type Marker } from './markers.ts';

/** Labels that the parties and the recitals can have between them. */
const MAX_PREAMBLE_LABELS = 40;
/** Lines above the first clause in which the operative words stand. */
const CUE_LINES = 8;
/** Characters of a paragraph in which its cue stands, and in the longest title of the recitals. */
const CUE_LENGTH = 300;
const MAX_TITLE_LENGTH = 70;
/** Evidence from which on a label looks like a clause's. */
const LIKELY = 2;

const compile = (vocabulary: Vocabulary) => ({
  operative: new RegExp(`${WORD_START}${vocabulary.any('operativeCues')}`, 'i'),
  opener: new RegExp(vocabulary.any('recitalOpeners'), 'iy'),
  title: new RegExp(`^${vocabulary.any('recitalTitles')}(?:$| ?[:.,]$|.* ?:$)`, 'i'),
  spacedTitles: new Set(vocabulary.words('recitalTitles').map(skeleton)),
  partyCue: new RegExp(`${WORD_START}${vocabulary.any('partyCues')}[\\s:-]*$`, 'i'),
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
    return vocabulary.compiled(compile).operative.test(between.map(textOf).join(' '));
  });
  return first?.index;
}

export interface Recital extends LineSpan {
  /** Its printed number, where its label ends, and where its text starts. */
  label: { number: string; end: number; next: number } | undefined;
}

export interface Preamble {
  recitals: Recital[];
  /** The labels that number parties and recitals, and so no clauses. */
  labels: Set<Candidate>;
}

/** The labels that count on from the one at `place`, up to the first numbered clause that does not. */
function listFrom(
  candidates: readonly Candidate[],
  place: number,
): { items: Candidate[]; next: Candidate | undefined } {
  const items = [candidates[place]!];
  for (const candidate of candidates.slice(place + 1)) {
    const { marker } = candidate;
    if (countsOn(items.at(-1)!.marker, marker)) items.push(candidate);
    else if (isNumbered(marker) && candidate.evidence >= LIKELY) return { items, next: candidate };
  }
  return { items, next: undefined };
}

/** "Between: 1. Larkspur Ltd; and 2. ...". */
function partyLabels(lines: readonly Line[], candidates: readonly Candidate[], vocabulary: Vocabulary): Candidate[] {
  const { partyCue, party } = vocabulary.compiled(compile);
  const place = candidates.findIndex(({ marker }) => marker.line.opens);
  const first = candidates[place]?.marker;
  const before = first && lineBefore(lines, first.index);
  if (!before || first.word || !partyCue.test(textOf(before))) return [];
  const { items } = listFrom(candidates, place);
  const end = items.findIndex(({ marker, caption }) => {
    const isClause = caption?.isMarked && marker.line.source.kind === 'heading';
    return isClause || !party.test(paragraphText(marker.line, 2 * CUE_LENGTH));
  });
  return end < 0 ? items : items.slice(0, end);
}

/** The paragraphs of a span. */
const paragraphsOf = (lines: readonly Line[], { from, to }: LineSpan): number[] =>
  Array.from({ length: to - from }, (_, at) => from + at).filter(
    (index) => lines[index]!.opens && lines[index]!.source.kind !== 'footnote',
  );

/** A recital's label. Its capital letter may have no mark, and is then known by its place. */
function labelOf({ source, start }: Line, marker: Marker | undefined, place: number): Recital['label'] {
  if (marker) return { number: marker.readings[0]!.text, end: marker.end, next: marker.next };
  const number = String.fromCharCode(65 + place);
  const isLettered = source.text.startsWith(`${number} `, start) && isUpper(source.text[start + 2]);
  return isLettered ? { number, end: start + 1, next: start + 2 } : undefined;
}

function findRecitals(
  lines: readonly Line[],
  zone: LineSpan,
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Recital[] {
  const { operative, opener, title, spacedTitles } = vocabulary.compiled(compile);
  const markers = new Map(
    candidates
      .slice(0, MAX_PREAMBLE_LABELS)
      .map(({ marker }) => [marker.start === marker.line.start ? marker.index : -1, marker] as const)
      .reverse(),
  );
  const isOpened = (index: number): boolean =>
    matchAt(opener, lines[index]!.source.text, markers.get(index)?.next ?? lines[index]!.start) !== null;
  const isTitle = (index: number): boolean => {
    const text = paragraphText(lines[index]!, MAX_TITLE_LENGTH + 1);
    return text.length <= MAX_TITLE_LENGTH && (title.test(text) || spacedTitles.has(skeleton(text)));
  };
  const isOperative = (index: number): boolean =>
    !isOpened(index) && operative.test(paragraphText(lines[index]!, CUE_LENGTH));
  const clauseFrom = (from: number): number =>
    candidates.find(
      ({ marker, evidence }) =>
        marker.index >= from && evidence >= LIKELY && (isNumbered(marker) || marker.role === 'part'),
    )?.marker.index ?? zone.to;

  const front = paragraphsOf(lines, { from: zone.from, to: Math.min(clauseFrom(zone.from) + 1, zone.to) });
  const cue = front.findIndex((index) => isTitle(index) || isOpened(index));
  const from = cue < 0 ? undefined : front.slice(cue).find((index) => !isTitle(index));
  if (from === undefined) return [];

  const place = candidates.findIndex(({ marker }) => marker.index === from && marker.word === '');
  const list = place < 0 ? undefined : listFrom(candidates, place);
  // Numbers that do not start again are the clauses' own.
  if (list && isNumbered(list.items[0]!.marker) && !(list.next && isFirstNumber(list.next.marker))) return [];
  const labelled = new Map(list?.items.map(({ marker }) => [marker.index, marker]));
  const limit = list ? (list.next?.marker.index ?? zone.to) : clauseFrom(from);
  const paragraphs = paragraphsOf(lines, { from, to: limit });
  const isHeading = (index: number): boolean =>
    lines[index]!.source.kind === 'heading' || markers.get(index)?.role === 'part';
  const to = paragraphs.find((index) => !labelled.has(index) && (isOperative(index) || isHeading(index))) ?? limit;
  const own = paragraphs.filter((index) => index < to);
  const isClosed = to < zone.to && isOperative(to);
  const starts = list
    ? [...labelled.keys()].filter((index) => index < to)
    : own.some(isOpened)
      ? own.filter(isOpened)
      : isClosed
        ? own
        : [];
  // Without operative words, nothing shows that the last recital goes on past its paragraph.
  const end = isClosed ? to : (own.find((index) => index > (starts.at(-1) ?? to)) ?? to);
  return starts.map((start, at) => ({
    from: start,
    to: starts[at + 1] ?? end,
    label: labelOf(lines[start]!, labelled.get(start), at),
  }));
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
