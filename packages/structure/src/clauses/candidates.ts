import { skip, type Vocabulary } from '@pdfx/languages';
import { indentOf, isBold, isScanned, type Line, lineBefore, pageOf, paragraphIndent } from '../lines.ts';
import { type Marker, markerAt } from '../markers.ts';
import { findCaption } from './captions.ts';
import { evidenceAfter, evidenceBefore, nextIsInSentence, WEIGHT } from './evidence.ts';
import type { Candidate } from './model.ts';

/** Labels that can follow each other on one line: "5.1 Fees. (a) Rates. (i) The...". */
export const MAX_ON_A_LINE = 3;

/** A quick test for a label, where nearly always a sentence starts. */
const FIRST_ITEM = /[()\d٠-٩]|[^ ]{1,7} ?[.):-]|§|[A-Za-z]+ \d/y;

/** A label in its surroundings. `evidence` is what the text before it says. */
function candidateOf(
  lines: readonly Line[],
  marker: Marker,
  following: Marker | undefined,
  evidence: number,
  vocabulary: Vocabulary,
): Candidate {
  const { line } = marker;
  const caption = findCaption(lines, marker, following, vocabulary);
  const look = (isBold(line) ? WEIGHT.emphasised : 0) + (caption?.isMarked ? WEIGHT.captioned : 0);
  const after =
    evidenceAfter(lines, marker, vocabulary) +
    (nextIsInSentence(marker, following, marker.start > line.start) ? WEIGHT.nextIsInSentence : 0);
  return {
    marker,
    caption,
    evidence: evidence + look + after,
    page: pageOf(line),
    indent: indentOf(line),
    isBold: isBold(line),
    isScanned: isScanned(line),
    host: undefined,
    proseIndent: undefined,
    isAnnounced: false,
    part: 0,
    leadsRun: false,
    isStray: false,
  };
}

/** The first item of a list, right after a candidate's label or caption. */
function guestOf(
  lines: readonly Line[],
  { marker, caption }: Candidate,
  following: Marker | undefined,
  vocabulary: Vocabulary,
): Marker | undefined {
  const { block } = marker.line;
  for (const start of caption?.range.block === block ? [marker.next, caption.next] : [marker.next]) {
    if (skip(FIRST_ITEM, marker.line.source.text, start) === start) continue;
    let index = marker.index;
    while (lines[index]!.end <= start && lines[index + 1]?.block === block) index++;
    const line = lines[index]!;
    const isFree =
      start > line.start && start < line.end && !(following?.line.block === block && following.start <= start);
    const guest = isFree ? markerAt(line, index, start, vocabulary) : undefined;
    if (guest?.role !== 'clause' || (following?.line.block === block && following.start < guest.next)) continue;
    const isFirst = guest.readings.some(
      ({ parts, depth }) => parts.at(-1) === 1 && (guest.marks !== '' || depth > 1) && guest.marks !== '[]',
    );
    // "Section 5(a)" is one number.
    if (isFirst && !(start === marker.end && marker.word)) return guest;
  }
  return undefined;
}

/** The candidates that follow straight on one. */
function guestsOf(
  lines: readonly Line[],
  first: Candidate,
  following: Marker | undefined,
  vocabulary: Vocabulary,
): Candidate[] {
  const guests: Candidate[] = [];
  for (let host = first; guests.length + 1 < MAX_ON_A_LINE; host = guests.at(-1)!) {
    const marker = guestOf(lines, host, following, vocabulary);
    if (!marker) break;
    if (marker.start === host.marker.next) host.caption = undefined;
    const guest = candidateOf(lines, marker, following, WEIGHT.followsHost, vocabulary);
    guest.host = host;
    guest.part = host.part;
    guests.push(guest);
  }
  return guests;
}

/** `partStarts` are the lines at which a new part starts, in order. */
export function findCandidates(
  lines: readonly Line[],
  markers: readonly Marker[],
  partStarts: readonly number[],
  vocabulary: Vocabulary,
): Candidate[] {
  const candidates: Candidate[] = [];
  let part = 0;
  for (let place = 0; place < markers.length; place++) {
    const marker = markers[place]!;
    if (marker.role !== 'clause' && marker.role !== 'part') continue;
    while (part < partStarts.length && partStarts[part]! <= marker.index) part++;
    const following = markers[place + 1];
    const candidate = candidateOf(lines, marker, following, evidenceBefore(lines, marker, vocabulary), vocabulary);
    const before = lineBefore(lines, marker.index);
    candidate.part = part;
    candidate.isAnnounced = before?.source.text[before.end - 1] === ':';
    if (before && before.block !== candidates.at(-1)?.marker.line.block)
      candidate.proseIndent = paragraphIndent(before);
    candidates.push(candidate, ...guestsOf(lines, candidate, following, vocabulary));
  }
  return candidates;
}
