import { isLowerAscii, skip } from './characters.ts';
import type { Vocabulary } from './languages/vocabulary.ts';
import { type Line, type LineSpan, lengthOfParagraph, nextParagraph, pageOf, textOf } from './lines.ts';
import { lineEnding } from './titles.ts';

/** Characters in the longest paragraph that names a signer or fills a field. */
const MAX_FIELD_LENGTH = 200;
/** Paragraphs that may name the signer above the first field. */
const NAME_LINES = 3;

const compile = (vocabulary: Vocabulary) => ({
  closing: new RegExp(vocabulary.any('closings'), 'iy'),
  field: new RegExp(`${vocabulary.any('signatureFields')} ?(?::|_{3}|/s/)|/s/`, 'iy'),
  /** A place to sign, or the mark of a signature. */
  signed: /\/s\/|[_-]{5}|signature|التوقيع|^by ?:|^per ?:/i,
});

const startsWith = (pattern: RegExp, { source, start }: Line): boolean =>
  !isLowerAscii(source.text.charCodeAt(start)) && skip(pattern, source.text, start) > start;

/** The lines that open with a formula such as "In witness whereof". */
export function findClosings(lines: readonly Line[], vocabulary: Vocabulary): number[] {
  const { closing } = vocabulary.compiled(compile);
  const closings: number[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const opensSentence = line.opens || '.]'.includes(line.source.text[lines[index - 1]!.end - 1]!);
    if (opensSentence && line.source.kind !== 'footnote' && startsWith(closing, line)) closings.push(index);
  }
  return closings;
}

/**
 * A signature block opens with a closing formula, or is a group of fields with a place to sign.
 * It ends at running text, or at a line that `isTaken` by a clause or a title.
 */
export function findSignatures(
  lines: readonly Line[],
  closings: ReadonlySet<number>,
  isTaken: (index: number) => boolean,
  vocabulary: Vocabulary,
): LineSpan[] {
  const { field, signed } = vocabulary.compiled(compile);
  const isRunningText = (line: Line): boolean =>
    lengthOfParagraph(line) > MAX_FIELD_LENGTH &&
    !signed.test(line.source.text.slice(line.start, line.start + 2 * MAX_FIELD_LENGTH));

  function endOfBlock(from: number): number {
    let to = from + 1;
    while (to < lines.length && !isTaken(to) && !(lines[to]!.opens && isRunningText(lines[to]!))) to++;
    return to;
  }

  function startOfFields(index: number, floor: number): number {
    let from = index;
    for (; from > floor && index - from < NAME_LINES; from--) {
      const line = lines[from - 1]!;
      const isSentence = lineEnding(line, vocabulary) === 'stop' && (!line.opens || / [a-z]{3}/.test(textOf(line)));
      if (isTaken(from - 1) || isSentence || pageOf(line) !== pageOf(lines[index]!)) break;
    }
    return from;
  }

  const spans: LineSpan[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const isClosing = closings.has(index);
    if (!(isClosing || startsWith(field, line)) || isTaken(index)) continue;
    const to = endOfBlock(index);
    const fields = lines.slice(index, to);
    const isSigned = fields.some((line) => signed.test(textOf(line)));
    const isBlock = isClosing
      ? isSigned || nextParagraph(lines, index) < to || to === lines.length
      : isSigned && fields.length > 1;
    if (isBlock) spans.push({ from: isClosing ? index : startOfFields(index, spans.at(-1)?.to ?? 0), to });
    index = to - 1;
  }
  return spans;
}
