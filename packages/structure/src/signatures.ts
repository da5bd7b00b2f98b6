import { isLowerAscii, matchAt, signatureFieldAt, type Vocabulary } from '@pdfx/languages';
import { type Line, type LineSpan, lengthOfParagraph, nextParagraph, pageOf, textOf } from './lines.ts';
import { lineEnding } from './titles.ts';

/** Characters in the longest paragraph that names a signer or fills a field. */
const MAX_FIELD_LENGTH = 200;
/** Paragraphs that may name the signer above the first field. */
const NAME_LINES = 3;

const compile = (vocabulary: Vocabulary): RegExp => new RegExp(vocabulary.any('closings'), 'iy');

/** A line to sign on, the mark of a signature, or the word for one in any place. */
const compileMark = (vocabulary: Vocabulary): RegExp =>
  new RegExp(`/s/|[_-]{5}|${vocabulary.phrases('signatureWords')}`, 'i');

const opensInCapital = ({ source, start }: Line): boolean => !isLowerAscii(source.text.charCodeAt(start));

/** The lines that open with a formula such as "In witness whereof". */
export function findClosings(lines: readonly Line[], vocabulary: Vocabulary): number[] {
  const closing = vocabulary.compiled(compile);
  const closings: number[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const opensSentence = line.opens || '.]'.includes(line.source.text[lines[index - 1]!.end - 1]!);
    if (!opensSentence || line.source.kind === 'footnote' || !opensInCapital(line)) continue;
    if (matchAt(closing, line.source.text, line.start)) closings.push(index);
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
  const isField = (line: Line): boolean =>
    opensInCapital(line) && signatureFieldAt(line.source.text, line.start, vocabulary) !== undefined;
  const hasSignature = (text: string): boolean =>
    vocabulary.compiled(compileMark).test(text) || signatureFieldAt(text, 0, vocabulary) === 'signature';
  const isRunningText = (line: Line): boolean =>
    lengthOfParagraph(line) > MAX_FIELD_LENGTH &&
    !hasSignature(line.source.text.slice(line.start, line.start + 2 * MAX_FIELD_LENGTH));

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
    if (!(isClosing || isField(line)) || isTaken(index)) continue;
    const to = endOfBlock(index);
    const fields = lines.slice(index, to);
    const isSigned = fields.some((line) => hasSignature(textOf(line)));
    const isBlock = isClosing
      ? isSigned || nextParagraph(lines, index) < to || to === lines.length
      : isSigned && fields.length > 1;
    if (isBlock) spans.push({ from: isClosing ? index : startOfFields(index, spans.at(-1)?.to ?? 0), to });
    index = to - 1;
  }
  return spans;
}
