import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import { classify } from '../shapes/classify.ts';
import { best } from '../statistics.ts';
import { confidenceOf, type Read, toWord, type Word } from './words.ts';

/** Such as (a), (iv) and 4.2. */
export const LABEL: RegExp = /^(\([\p{L}\p{N}]{1,5}\)|\p{N}+(\.\p{N}+)+\.?)$/u;

/** A label that was read with this confidence is left alone. */
const SURE = 75;
/** Two brackets and (viii), with its dots. */
const MAX_BLOBS = 9;
const CHARACTERS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * No word guides a model through a label, and it runs the brackets and the letter together into @ or ©.
 * So when the ink at the start of a line is plainly in brackets, what stands between them is read by itself.
 */
export function rereadLabel(read: Read, line: InkLine, word: Word, models: readonly string[]): Word | undefined {
  const blobs = word.blobs.toSorted((a, b) => a.x0 - b.x0);
  const confidence = LABEL.test(word.text) ? word.confidence : -1;
  if (blobs[0] !== line.blobs[0] || blobs.length < 3 || blobs.length > MAX_BLOBS || confidence >= SURE)
    return undefined;
  const looksLike = (blob: Blob, text: string): boolean => {
    const { figure } = classify(line, blob);
    return figure?.text === text && figure.probability > 0.5;
  };
  if (!looksLike(blobs[0]!, '(') || !looksLike(blobs.at(-1)!, ')')) return undefined;
  // An amount in brackets would lose its signs.
  if (/\d[.,]\d|[$€£-]\d|\d%/.test(word.text)) return undefined;
  const inner = best(
    models.map((model) => read(line, blobs.slice(1, -1), model, CHARACTERS)),
    confidenceOf,
  )!;
  const text = `(${inner.map((part) => part.text).join('')})`;
  return LABEL.test(text) && confidenceOf(inner) > confidence ? toWord(text, confidenceOf(inner), blobs) : undefined;
}
