import { centerX, heightOf, widthOf } from '@pdfx/core/internal';
import { cutBlob } from '../image/blobs.ts';
import { baselineAt, type InkLine } from '../lines/measure.ts';
import { classify, type Guess } from '../shapes/classify.ts';
import { best } from '../statistics.ts';
import { toWord, type Word } from './words.ts';

/** Where digits that touch may be cut apart, as shares of their width. */
const CUTS = [0.25, 0.33, 0.42, 0.5, 0.58, 0.67, 0.75];

const isJoined = (guess: Guess): boolean => guess.bestDigit.text === 'joined';

/** Cuts digits that touch at the place where the parts look most like digits. */
function separate(line: InkLine, guess: Guess): Guess[] {
  if (!isJoined(guess)) return [guess];
  const { blob } = guess;
  if (widthOf(blob) < Math.max(8, 0.4 * line.ascent)) return [];
  const tries = CUTS.map((share) => {
    const parts = cutBlob(blob, { x: Math.round(blob.x0 + share * widthOf(blob)) });
    const cut = { ...line, blobs: line.blobs.flatMap((other) => (other === blob ? parts : other)) };
    return parts.map((part) => classify(cut, part));
  });
  const odds = (part: Guess): number => part.indic * part.bestDigit.probability * (isJoined(part) ? 0.3 : 1);
  return best(tries, ([left, right]) => odds(left!) * odds(right!))!.flatMap((part) => separate(line, part));
}

/** In heights of a digit. Digits stand at an even pitch, so a narrow one leaves a gap as wide as a space. */
const MAX_PITCH = 1.2;
/** A zero is a dot in the middle of its place, and seldom starts a number. */
const MAX_PITCH_TO_ZERO = 1.6;
const MAX_GAP = 0.3;

/** In ascents: a zero floats higher above the baseline than this. */
const MAX_STOP_LIFT = 0.12;

function isFullStop(line: InkLine, [first, second]: readonly Guess[]): boolean {
  if (second || first!.bestDigit.text !== '٠' || line.blobs.length === 1) return false;
  return baselineAt(line, centerX(first!.blob)) - first!.blob.y1 < MAX_STOP_LIFT * line.ascent;
}

/** Reads Arabic-Indic digits, of which Tesseract's Arabic model can write only two. One word for each number. */
export function readNumbers(line: InkLine, guesses: readonly Guess[]): Word[] {
  const digits = guesses.flatMap((guess) => separate(line, guess));
  const height = Math.max(0.7 * line.ascent, ...digits.map(({ blob }) => heightOf(blob)));
  const numbers: Guess[][] = [];
  for (const [index, digit] of digits.entries()) {
    const before = digits[index - 1]?.blob;
    const goesOn =
      before &&
      (digit.blob.x0 - before.x1 < MAX_GAP * height ||
        centerX(digit.blob) - centerX(before) <
          (digit.bestDigit.text === '٠' ? MAX_PITCH_TO_ZERO : MAX_PITCH) * height);
    if (goesOn) numbers.at(-1)!.push(digit);
    else numbers.push([digit]);
  }
  return numbers.map((number) =>
    toWord(
      isFullStop(line, number) ? '.' : number.map(({ bestDigit }) => bestDigit.text).join(''),
      100 * Math.min(...number.map(({ bestDigit, indic }) => bestDigit.probability * Math.sqrt(indic))),
      number.map(({ blob }) => blob),
    ),
  );
}

/** One word for each sign. The blobs of a percent sign, a colon or a drawn bullet make one sign. */
export function readSigns(guesses: readonly Guess[]): Word[] {
  const signs: Word[] = [];
  for (const { blob, bestSign, sign } of guesses) {
    const last = signs.at(-1);
    if (last?.text === bestSign.text && '%•:؛'.includes(last.text)) {
      signs[signs.length - 1] = toWord(last.text, last.confidence, [...last.blobs, blob]);
    } else signs.push(toWord(bestSign.text, 100 * sign * bestSign.probability, [blob]));
  }
  return signs;
}
