import { type Block, WordFlag, wordAt, wordConfidence, wordCount, wordFlags } from '@pdfx/core/internal';
import { skeleton } from '@pdfx/languages';
import { diffChars } from 'diff';
import type { Furniture } from '../read/furniture.ts';
import { isPlaceholder, joinedKey } from '../read/tokens.ts';
import type { Token } from '../read/unit.ts';

/** Out of 100. Below the first, OCR may have read anything; below the second, it may have missed a letter or two. */
const UNSURE = 70;
const SURE = 93;
/** In characters: a speck on the paper is read as no more, and OCR loses no more without a trace. */
const SPECK = 2;
/** The share of letters that may differ between a word and its misreading. */
const MAX_MISREAD = 0.25;

/** The shapes that OCR takes for each other, however sure it is. Arabic letters differ only in their dots. */
const LOOKALIKES: [RegExp, string][] = [
  [/rn|nn/g, 'm'],
  [/cl/g, 'd'],
  [/vv/g, 'w'],
  [/[1ilj7]/g, 'l'],
  [/[0o]/g, 'o'],
  [/[5s]/g, 's'],
  [/[38b6]/g, 'b'],
  [/[2z]/g, 'z'],
  [/[9gq]/g, 'g'],
  [/[ce]/g, 'c'],
  [/[بتثنيئ]/g, 'ب'],
  [/[جحخ]/g, 'ح'],
  [/[دذ]/g, 'د'],
  [/[رز]/g, 'ر'],
  [/[سش]/g, 'س'],
  [/[صض]/g, 'ص'],
  [/[طظ]/g, 'ط'],
  [/[عغ]/g, 'ع'],
  [/[فق]/g, 'ف'],
];

/** Marks that OCR reads for an upright letter. */
const STROKES = /[!|\]]/g;

const shapeOf = (letters: string): string =>
  LOOKALIKES.reduce((text, [pattern, shape]) => text.replace(pattern, shape), letters);

/** How sure OCR was of a token, or nothing if it did not read it. */
export function confidenceOf(blocks: readonly Block[], token: Token): number | undefined {
  const block = blocks[token.block]!;
  if (wordCount(block) === 0) return block.confidence;
  const word = wordAt(block, token.start);
  const isRecognized =
    wordFlags(block, word) & WordFlag.Recognized ||
    (block.confidence !== undefined && wordConfidence(block, word) < 100);
  return isRecognized ? wordConfidence(block, word) : undefined;
}

/** Whether OCR may have made one text of the other. `confidences` are those of its words there, or next to there. */
export function mayBeMisread(
  before: readonly Token[],
  after: readonly Token[],
  confidences: readonly number[],
): boolean {
  if (confidences.length === 0) return false;
  const mean = confidences.reduce((sum, confidence) => sum + confidence, 0) / confidences.length;
  const [one, other] = [before, after].map((tokens) => skeleton(joinedKey(tokens))) as [string, string];
  const strokesAsLetters = (tokens: readonly Token[]): string =>
    shapeOf(skeleton(joinedKey(tokens).replace(STROKES, 'l')));
  if (mean < UNSURE || shapeOf(one) === shapeOf(other) || strokesAsLetters(before) === strokesAsLetters(after))
    return true;
  if (one === '' || other === '') return one.length + other.length <= (mean < SURE ? SPECK : 1);
  // What a placeholder stands for cannot be seen, so a misread value looks like another.
  if ([before, after].some((tokens) => tokens.length <= SPECK && tokens.some(({ key }) => isPlaceholder(key))))
    return true;
  const maxEditLength = 2 * Math.ceil(MAX_MISREAD * Math.min(one.length, other.length));
  return confidences.some((confidence) => confidence < SURE) && diffChars(one, other, { maxEditLength }) !== undefined;
}

/** Whether the lines are headers or footers that OCR misread, with what it made of the specks and logos beside them. */
export function mayBeMisreadFurniture(lines: readonly Block[], [one, other]: readonly [Furniture, Furniture]): boolean {
  const isNoise = ({ text, confidence = 100 }: Block): boolean => confidence < UNSURE || skeleton(text).length <= SPECK;
  const unlike = lines.filter(({ text }) => !one.resembles(text, other));
  return unlike.length < lines.length && unlike.every(isNoise);
}
