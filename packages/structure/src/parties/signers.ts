import type { TextRange } from '@pdfx/core';
import { signatureFieldAt, skip, type Vocabulary, WORD_START } from '@pdfx/languages';
import { type Line, type LineSpan, rangeOf, textOf } from '../lines.ts';
import { type Name, readName } from './names.ts';

export interface Signer {
  name: TextRange;
  text: string;
  isBody: boolean;
}

/** Lines under a signature in which its signer's office stands. */
const OFFICE_LINES = 3;
/** Lines above a block's first field in which its signer is named. */
const NAME_LINES = 2;
const MAX_LINES = 1000;
const SIGNATURE_MARK = /\/s\/ ?/i;

const compile = (vocabulary: Vocabulary) => {
  const words = vocabulary.topic('parties');
  const role = `(?:${vocabulary.any('articles', 'termLeads')} ?)?(?:${words.any('roles')}|${vocabulary.any('partyLabels')})`;
  const field = `${WORD_START}${vocabulary.any('signatureFields')}`;
  return {
    lead: new RegExp(`(?:(?:${role}|${field})(?: ?: ?| (?=[A-Z]\\S* \\S))|${words.any('signerLeads')}:? )?`, 'iy'),
    heading: new RegExp(`^["“]?${role}["”]?:?(?: ${field}:?)? ?$`, 'i'),
    office: new RegExp(`${WORD_START}${words.any('offices')}`, 'i'),
    /** What follows a person's name on its line. */
    afterName: new RegExp(` (?:${field}|\\d).*`, 'i'),
  };
};

/** The organisations that a line names. Two often sign side by side. */
function bodiesIn(text: string, vocabulary: Vocabulary): Name[] {
  const { lead, office } = vocabulary.compiled(compile);
  const names: Name[] = [];
  for (let at = 0; !signatureFieldAt(text, at, vocabulary); ) {
    const name = readName(text, skip(lead, text, at), vocabulary, true);
    const printed = name && text.slice(name.start, name.end);
    if (!name?.isBody || !printed?.includes(' ') || office.test(printed)) break;
    names.push(name);
    at = name.end + 1;
  }
  return names;
}

/** Who signs on a line for themselves: under their role, or with neither an organisation above nor an office below. */
function personOn(lines: readonly Line[], index: number, vocabulary: Vocabulary): Name[] {
  const { heading, office, afterName } = vocabulary.compiled(compile);
  const text = textOf(lines[index]!);
  const mark = SIGNATURE_MARK.exec(text);
  if (!mark) return [];
  const start = mark.index + mark[0].length;
  const above = lines.slice(Math.max(0, index - 2), index).map(textOf);
  const below = [text.slice(start), ...lines.slice(index + 1, index + 1 + OFFICE_LINES).map(textOf)];
  const signsForAnother =
    above.some((line) => bodiesIn(line, vocabulary).length > 0 || office.test(line)) ||
    office.test(below.join(' ').split(SIGNATURE_MARK)[0]!);
  const isUnderRole = heading.test(`${above.at(-1) ?? ''} ${text.slice(0, mark.index)}`);
  if (signsForAnother && !isUnderRole) return [];
  const name = readName(text.slice(0, start) + text.slice(start).replace(afterName, ''), start, vocabulary);
  return name ? [name] : [];
}

/** The organisations that the first signature blocks name, and the people who sign there for themselves. */
export function findSigners(lines: readonly Line[], signatures: readonly LineSpan[], vocabulary: Vocabulary): Signer[] {
  const first = signatures[0];
  // Many signers fill pages, between which the blocks break.
  const last = signatures.findLast(({ from }) => first && from - first.from < MAX_LINES);
  const indexes = Array.from({ length: last ? last.to - first!.from : 0 }, (_, step) => first!.from + step);
  const isSigning = (index: number): boolean =>
    signatures.some(({ from, to }) => index >= from - NAME_LINES && index < to);
  return indexes
    .slice(0, MAX_LINES)
    .filter(isSigning)
    .flatMap((index) => {
      const line = lines[index]!;
      const text = textOf(line);
      return [...bodiesIn(text, vocabulary), ...personOn(lines, index, vocabulary)].map(({ start, end, isBody }) => ({
        name: rangeOf(line, line.start + start, line.start + end),
        text: text.slice(start, end),
        isBody,
      }));
    });
}
