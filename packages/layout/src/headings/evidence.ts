import type { Draft, Look } from '../draft.ts';
import { divisionRank, labelKind, labelLength, startsInLowerCase } from '../labels.ts';
import type { BodyStyle } from './body-style.ts';

export interface Candidate {
  draft: Draft;
  look: Look;
  /** The body block after it. */
  next: Draft | undefined;
  body: BodyStyle;
  /** The level that a bookmark or a tag gives it. */
  declared: number | undefined;
}

export const MAX_HEADING_LINES = 4;
export const MAX_HEADING_LENGTH = 250;
const HEADING_POINTS = 3;

export const isInCapitals = (text: string): boolean => text === text.toUpperCase() && /[A-ZÀ-Ý]{3}/.test(text);

function declaration({ declared }: Candidate): number {
  return declared === undefined ? 0 : 3;
}

function numbering({ draft: { text } }: Candidate): number {
  const label = labelKind(text);
  if (label === 'bullet') return -3;
  return label === 'division' ? 2 : label === 'item' ? 0.5 : 0;
}

function size({ draft, body }: Candidate): number {
  const ratio = draft.size! / body.size;
  if (ratio >= 1.35) return 4;
  if (ratio >= 1.14) return 3;
  if (ratio >= 1.05) return 1.5;
  return ratio < 0.88 ? -2 : 0;
}

function face({ draft, look, body }: Candidate): number {
  let points = 0;
  if (look.bold && !body.bold) points += 3;
  else if (look.font !== body.font) points += 1;
  if (look.color !== body.color) points += 1;
  if (look.underlined) points += 1.5;
  if (isInCapitals(draft.text)) points += 1.5;
  if (look.centred) points += 1;
  return points;
}

function wording({ draft: { text }, look }: Candidate): number {
  const title = text.slice(labelLength(text)).trim();
  if (!/\p{L}{2}/u.test(title)) return -10;
  const words = title.split(' ').length;
  let points = 0;
  if (startsInLowerCase(title)) points -= 3;
  if (/[,;،؛]$/.test(title)) points -= 3;
  else if (title.endsWith('.')) points -= words > 8 ? 3 : words > 2 && divisionRank(text) < 0 ? 0.5 : 0;
  if (words > 16) points -= 1.5;
  if (look.lines > 2) points -= 1;
  if (look.widestGap > 3 && divisionRank(text) < 0) points -= 2;
  return points;
}

function setting({ next }: Candidate): number {
  return next ? 0 : -1;
}

/** All the evidence, from the strongest kind to the weakest. */
export function headingPoints(candidate: Candidate): number {
  return (
    declaration(candidate) +
    numbering(candidate) +
    size(candidate) +
    face(candidate) +
    wording(candidate) +
    setting(candidate)
  );
}

export const isHeading = (candidate: Candidate): boolean => headingPoints(candidate) >= HEADING_POINTS;
