import { isLower, matchAt } from './characters.ts';
import type { LineSpan } from './divisions.ts';
import type { Vocabulary } from './languages/vocabulary.ts';
import { type Line, lengthOfParagraph, nextParagraph, pageOf, textOf } from './lines.ts';
import { endingOf } from './titles.ts';

/** Characters in the longest paragraph that names a signer or fills a field. */
const MAX_FIELD_LENGTH = 200;
/** Paragraphs that may name the signer above the first field. */
const NAME_LINES = 3;

const compile = (vocabulary: Vocabulary) => ({
  closing: new RegExp(vocabulary.any('closings'), 'iy'),
  field: new RegExp(`${vocabulary.any('signatureFields')} ?(?::|_{3}|/s/)|/s/`, 'iy'),
  /** A place to sign, or the mark of a signature. */
  signed: /\/s\/|_{5}|signature|التوقيع|^by ?:|^per ?:/i,
});

/**
 * A signature block opens with a closing formula, or is a group of fields with a place to sign.
 * It ends at running text, or at a line that `isTaken` by a clause or a title.
 */
export function findSignatures(
  lines: readonly Line[],
  isTaken: (index: number) => boolean,
  vocabulary: Vocabulary,
): LineSpan[] {
  const { closing, field, signed } = vocabulary.compiled(compile);
  const starts = (pattern: RegExp, { source, start }: Line): boolean =>
    !isLower(source.text[start]!) && matchAt(pattern, source.text, start) !== null;
  const ending = ({ source, start, end }: Line): string => endingOf(source.text, start, end, vocabulary);
  const isRunningText = (line: Line): boolean =>
    lengthOfParagraph(line) > MAX_FIELD_LENGTH && !signed.test(line.source.text.slice(line.start, line.start + 400));

  function endOfBlock(from: number): number {
    let to = from + 1;
    while (to < lines.length && !isTaken(to) && !(lines[to]!.opens && isRunningText(lines[to]!))) to++;
    return to;
  }

  function startOfFields(index: number, floor: number): number {
    let from = index;
    for (; from > floor && index - from < NAME_LINES; from--) {
      const line = lines[from - 1]!;
      const isSentence = ending(line) === 'stop' && (!line.opens || / [a-z]{3}/.test(textOf(line)));
      if (isTaken(from - 1) || isSentence || pageOf(line) !== pageOf(lines[index]!)) break;
    }
    return from;
  }

  const spans: LineSpan[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const isClosing = starts(closing, line) && (line.opens || ending(lines[index - 1]!) === 'stop');
    if (isTaken(index) || !(isClosing || starts(field, line))) continue;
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
