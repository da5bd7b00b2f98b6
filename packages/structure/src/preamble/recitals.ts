import { isUpper, LETTER, matchAt, skeleton, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Candidate } from '../clauses/model.ts';
import { type Line, type LineSpan, nextParagraph, paragraphText } from '../lines.ts';
import { isFirstNumber, isNumbered, type Marker } from '../markers.ts';
import { isLikelyClause, type List, listFrom } from './lists.ts';

export interface Recital extends LineSpan {
  /** Its printed number, where its label ends, and where its text starts. */
  label: { number: string; end: number; next: number } | undefined;
}

/** Characters of a paragraph in which its cue stands, and in the longest title of the recitals. */
const CUE_LENGTH = 300;
const MAX_TITLE_LENGTH = 70;
/** Paragraphs of a cover, contents and parties, past which no recitals start. */
const MAX_UNCUED = 400;
const HAS_WORDS = new RegExp(`[${LETTER}]`);

const compile = (vocabulary: Vocabulary) => ({
  operative: new RegExp(`${WORD_START}${vocabulary.any('operativeCues')}`, 'i'),
  opener: new RegExp(vocabulary.any('recitalOpeners'), 'iy'),
  title: new RegExp(`^${vocabulary.any('recitalTitles')}(?:$| ?[:.,]$|.* ?:$)`, 'i'),
  spacedTitles: new Set(vocabulary.words('recitalTitles').map(skeleton)),
  verb: new RegExp(`${WORD_START}${vocabulary.any('verbs')}`),
});

export const hasOperativeWords = (text: string, vocabulary: Vocabulary): boolean =>
  vocabulary.compiled(compile).operative.test(text);

/** A paragraph before the clauses, and what it is there. */
interface Paragraph {
  index: number;
  /** The place among the candidates of its label. */
  place: number | undefined;
  kind: 'title' | 'opened' | 'operative' | 'heading' | 'text';
}

function kindOf(line: Line, marker: Marker | undefined, vocabulary: Vocabulary): Paragraph['kind'] {
  const { title, spacedTitles, opener } = vocabulary.compiled(compile);
  const text = paragraphText(line, CUE_LENGTH);
  if (text.length <= MAX_TITLE_LENGTH && (title.test(text) || spacedTitles.has(skeleton(text)))) return 'title';
  if (matchAt(opener, line.source.text, marker?.next ?? line.start)) return 'opened';
  if (!marker && hasOperativeWords(text, vocabulary)) return 'operative';
  return line.source.kind === 'heading' ? 'heading' : 'text';
}

/** The paragraphs of a zone before its clauses. A plain numbered list does not end them, since it can be the recitals or a notice. */
function frontOf(
  lines: readonly Line[],
  zone: LineSpan,
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Paragraph[] {
  const places = new Map<number, number>();
  let to = zone.to;
  for (const [place, candidate] of candidates.entries()) {
    const { marker, caption } = candidate;
    const isPlain = !marker.word && marker.readings[0]!.depth === 1 && marker.role === 'clause' && !caption?.isMarked;
    if (isLikelyClause(candidate) && !isPlain) {
      to = marker.index;
      break;
    }
    if (marker.start === marker.line.start && !marker.word) places.set(marker.index, place);
  }
  const front: Paragraph[] = [];
  let hasCue = false;
  for (let index = zone.from; index < to; index++) {
    const line = lines[index]!;
    if (!line.opens || line.source.kind === 'footnote' || !HAS_WORDS.test(paragraphText(line, CUE_LENGTH))) continue;
    const place = places.get(index);
    const paragraph = { index, place, kind: kindOf(line, candidates[place ?? -1]?.marker, vocabulary) };
    front.push(paragraph);
    hasCue ||= isCue(paragraph);
    if (hasCue ? paragraph.kind === 'operative' : front.length >= MAX_UNCUED) break;
  }
  return front;
}

const isCue = ({ kind }: Paragraph): boolean => kind === 'title' || kind === 'opened';

/** The first of the labelled sentences that lead up to the operative words, where the recitals have no title. */
function untitledStart(
  lines: readonly Line[],
  front: readonly Paragraph[],
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): number {
  const operative = front.findIndex(({ kind }, at) => kind === 'operative' && front[at - 1]?.place !== undefined);
  const isRecital = ({ index, place }: Paragraph): boolean =>
    place !== undefined &&
    !isNumbered(candidates[place]!.marker) &&
    vocabulary.compiled(compile).verb.test(paragraphText(lines[index]!, Infinity));
  const start = front.findLastIndex((paragraph, at) => at < operative && !isRecital(paragraph)) + 1;
  return operative - start > 1 ? start : -1;
}

/** A recital's label. Its capital letter may have no mark, and is then known by its place. */
function labelOf({ source, start }: Line, marker: Marker | undefined, place: number): Recital['label'] {
  if (marker) return { number: marker.readings[0]!.text, end: marker.end, next: marker.next };
  const number = String.fromCharCode(65 + place);
  const isLettered = source.text.startsWith(`${number} `, start) && isUpper(source.text[start + 2]);
  return isLettered ? { number, end: start + 1, next: start + 2 } : undefined;
}

/** The paragraphs that each start a recital: the labelled ones, those that open with "Whereas", or all before the operative words. */
function startsOf(paragraphs: readonly Paragraph[], list: List | undefined, isClosed: boolean): readonly Paragraph[] {
  const labelled = new Set(list?.items.map(({ marker }) => marker.index));
  if (list) return paragraphs.filter(({ index }) => labelled.has(index));
  const opened = paragraphs.filter(({ kind }) => kind === 'opened');
  return opened.length === 0 && isClosed ? paragraphs : opened;
}

export function findRecitals(
  lines: readonly Line[],
  zone: LineSpan,
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Recital[] {
  const front = frontOf(lines, zone, candidates, vocabulary);
  const cue = front.findIndex(isCue);
  const first =
    cue < 0
      ? untitledStart(lines, front, candidates, vocabulary)
      : front.findIndex(({ kind }, at) => at >= cue && kind !== 'title');
  if (first < 0) return [];
  const { index: from, place } = front[first]!;
  const list = place === undefined ? undefined : listFrom(candidates, place);
  const next = list
    ? list.next
    : candidates.find((candidate) => candidate.marker.index >= from && isLikelyClause(candidate));
  // Numbers that do not start again after the recitals are the clauses' own.
  const followsNumbers = candidates.some((candidate) => candidate.marker.index <= from && isLikelyClause(candidate));
  if (followsNumbers && !(next && isFirstNumber(next.marker))) return [];

  const limit = next?.marker.index ?? zone.to;
  const rest = front.slice(first).filter(({ index }) => index < limit);
  const end = rest.find(({ kind, place }) => kind === 'operative' || (kind === 'heading' && place === undefined));
  const paragraphs = rest.filter(({ index }) => index < (end?.index ?? limit));
  const isClosed = end?.kind === 'operative';
  const starts = startsOf(paragraphs, list, isClosed);
  // Without operative words, nothing shows that the last recital goes on past its paragraph.
  const endOf = (start: number): number => (isClosed ? end.index : nextParagraph(lines, start));
  return starts.map(({ index, place }, at) => ({
    from: index,
    to: starts[at + 1]?.index ?? endOf(index),
    label: labelOf(lines[index]!, list && candidates[place!]!.marker, at),
  }));
}
