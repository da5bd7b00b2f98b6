import type { TextRange } from '@pdfx/core';
import { type Vocabulary, WORD_START } from '@pdfx/languages';
import { type Line, rangeOf } from '../lines.ts';
import type { FoundTerm } from '../terms/terms.ts';

export interface Span {
  start: number;
  end: number;
}

/** A term that is given in passing, such as (the "Seller"), with its offsets in the opening. */
export interface Role extends Span {
  text: string;
  range: TextRange;
}

/** The first pages as one text, with a line feed after each paragraph and each cell of a table. */
export interface Opening {
  text: string;
  /** Where the first clause starts. */
  bodyStart: number;
  roles: Role[];
  /** Whether a cell of a table ends at an offset. */
  endsCell(at: number): boolean;
  rangeAt(span: Span): TextRange;
  /** The words at a span, as a role. */
  roleAt(span: Span): Role;
}

/** Characters at the start of a document, its cover included, in which the parties are named. */
const MAX_OPENING_LENGTH = 16_000;

const compile = (vocabulary: Vocabulary): RegExp =>
  new RegExp(`${WORD_START}${vocabulary.any('agreementWords', 'notRoles')}$`, 'i');

export function openingOf(
  lines: readonly Line[],
  terms: readonly FoundTerm[],
  firstClause: number,
  vocabulary: Vocabulary,
): Opening {
  const starts = new Map<number, number>();
  const cellEnds = new Set<number>();
  let text = '';
  let bodyStart = 0;
  for (let index = 0; index < lines.length && text.length < MAX_OPENING_LENGTH; index++) {
    const { opens, source, start, paragraphEnd } = lines[index]!;
    if (!opens || source.kind === 'contents' || source.kind === 'footnote') continue;
    starts.set(index, text.length);
    text += `${source.text.slice(start, Math.min(paragraphEnd, start + MAX_OPENING_LENGTH))}\n`;
    if (source.table) cellEnds.add(text.length - 1);
    if (index < firstClause) bodyStart = text.length;
  }
  const notRole = vocabulary.compiled(compile);
  const roles = terms.flatMap(({ meaning, index, from, to, range }) => {
    if (meaning !== 'precedes' || !starts.has(index)) return [];
    const { source, start } = lines[index]!;
    const shift = starts.get(index)! - start;
    const term = source.text.slice(range.start, range.end);
    return notRole.test(term) ? [] : { start: from + shift, end: to + shift, text: term, range };
  });
  const rangeAt = ({ start, end }: Span): TextRange => {
    const [index, offset] = [...starts].findLast(([, offset]) => offset <= start)!;
    const line = lines[index]!;
    return rangeOf(line, line.start + start - offset, line.start + end - offset);
  };
  const roleAt = (span: Span): Role => ({ text: text.slice(span.start, span.end), range: rangeAt(span), ...span });
  return { text, bodyStart, roles, endsCell: (at) => cellEnds.has(at), rangeAt, roleAt };
}
