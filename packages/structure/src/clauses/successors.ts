import type { Reading } from '@pdfx/languages';
import { stepped } from '../numbers.ts';
import type { Candidate, Placed } from './model.ts';

/** The numbers that can come next: the next whole one, and for a named article one that is inserted. */
export function successorsOf({ counts, reading: { depth }, candidate }: Placed): number[][] {
  const successors = [stepped(counts, depth)];
  if (!candidate.marker.word || depth > 1) return successors;
  for (let length = 2; length <= counts.length; length++) successors.push(stepped(counts, length));
  successors.push([...counts, 1]);
  return successors;
}

/** Whether OCR could have made one number of another: one digit is wrong, lost or added. */
function looksAlike(a: string, b: string): boolean {
  if (a.length === b.length) return [...a].filter((digit, at) => digit !== b[at]).length === 1;
  return Math.abs(a.length - b.length) === 1 && (a.includes(b) || b.includes(a));
}

/** The number that belongs in a label's place, when OCR misread it or a footnote's number is stuck to it. */
export function repaired(
  sibling: Placed,
  { marker, isScanned }: Candidate,
  found: Reading | undefined,
): Reading | undefined {
  if (!marker.word) return undefined;
  const { depth, series } = sibling.reading;
  const successors = successorsOf(sibling);
  const printed = found?.parts.join() ?? '';
  const stuck = successors.find(
    (parts) => printed.startsWith(parts.join()) && /^\d+$/.test(printed.slice(parts.join().length)),
  );
  const isMisread = !found || (isScanned && !marker.spelled && looksAlike(printed, successors[0]!.join()));
  const parts = stuck ?? (isMisread ? successors[0] : undefined);
  return parts && { series, parts, depth, text: parts.join(depth > 1 ? '.' : '-') };
}
