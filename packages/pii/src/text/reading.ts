import { matchAt } from '@pdfx/languages';
import type { Cue, Wording } from '../language/vocabulary.ts';
import type { WordIndex } from './word-index.ts';

/** What the finders work on: the text of a view, with its cues and the words of its languages. */
export interface Reading extends WordIndex {
  cues: readonly Cue[];
  wording: Wording;
}

/** A law that names itself so often is the document, and not one that it quotes. */
const MIN_SELF_MENTIONS = 3;

/** A law is about nobody: its sums, dates and numbered headings are no one's salary, birth or address. */
export const isLegislation = ({ cues }: Reading): boolean =>
  cues.filter(({ value }) => value === 'legislation').length >= MIN_SELF_MENTIONS;

/** A pattern that is made from the words of the languages, when it is first needed. */
export type Pattern = (wording: Wording) => RegExp;

export const sticky =
  (source: (wording: Wording) => string, flags = ''): Pattern =>
  (wording) =>
    new RegExp(source(wording), `y${flags}`);

/** What a sticky pattern matches at an offset. */
export const readAt = ({ text, wording }: Reading, pattern: Pattern, offset: number): RegExpExecArray | null =>
  matchAt(wording.compiled(pattern), text, offset);
