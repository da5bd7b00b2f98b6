import type { Cue } from './language/vocabulary.ts';
import { holdsAt } from './text/patterns.ts';
import { keyOf } from './text/view.ts';
import type { Finding } from './types.ts';

/** In characters: a title comes no later than after a letterhead. */
const OPENING = 600;
/** A title has its line nearly to itself. */
const ON_A_SHORT_LINE = /(?<=(?:^|[\n\0])[^\n\0]{0,32})[^\n\0]{0,64}(?:[\n\0]|$)/y;

/** It starts a line or a cell, or has a capital: a sentence that ends in "salary:" is no field. */
const STARTS_A_FIELD = /(?<=^|[\n\t\0]|[.,;] )|[A-Z]/y;
const MIN_FIELDS = 2;
const SUBJECT_KINDS = new Set(['PERSON', 'BIRTH_DATE', 'MEDICAL_ID']);

export const isAboutSomeone = (matches: readonly Finding[]): boolean =>
  matches.some(({ kind }) => SUBJECT_KINDS.has(kind));

/**
 * Whether the text has the title or the fields of a medical or HR record.
 * A drug licence or a labour code has the same words, but in its sentences.
 */
export function hasRecordForm(text: string, cues: readonly Cue[]): boolean {
  const fieldEnds = new Map<number, string>();
  for (const { value, start, end } of cues) {
    if (value === 'recordTitle' && start < OPENING && holdsAt(ON_A_SHORT_LINE, text, start)) return true;
    if (value === 'recordField' && holdsAt(STARTS_A_FIELD, text, start)) {
      fieldEnds.set(end, keyOf(text.slice(start, end)));
    }
  }
  return new Set(fieldEnds.values()).size >= MIN_FIELDS;
}
