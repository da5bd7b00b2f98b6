import { sum, widthOf } from '@pdfx/core/internal';
import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import type { Guess } from '../shapes/classify.ts';
import { best } from '../statistics.ts';
import { composeWords } from './compose.ts';
import { readNumbers, readSigns } from './numerals.ts';
import { type DigitPrior, type Kind, type Segment, segment } from './segments.ts';
import { asStackedFi } from './stacked-fi.ts';
import { confidenceOf, type ReadPart, type Word } from './words.ts';

type Readers = Record<'arabic' | 'arabicLetters' | 'latin' | 'figures', ReadPart>;

const blobsOf = (guesses: readonly Guess[]): Blob[] => guesses.map(({ blob }) => blob);

/** Signs inside a Latin name, an address or a Western number are read with it. */
function joinLatin(segments: readonly Segment[]): Segment[] {
  const joined: Segment[] = [];
  for (const { kind, guesses } of segments) {
    if (kind === 'latin' && joined.at(-1)?.kind === 'sign' && joined.at(-2)?.kind === 'latin') {
      const signs = joined.pop()!;
      joined.at(-1)!.guesses.push(...signs.guesses, ...guesses);
    } else joined.push({ kind, guesses: [...guesses] });
  }
  return joined;
}

const isNumber = (run: readonly Guess[]): boolean =>
  run.every((guess) => guess.latin < 0.7) && sum(run, (guess) => guess.western - guess.latin) > 0;

/** Below this confidence, what looked Latin is tried as Arabic too. */
const DOUBTFUL = 60;

/**
 * The Arabic model writes digits for any small shape that it does not know, and the wrong ones for Arabic-Indic digits.
 * So its digits are never taken: they are read again, or dropped with the speck that caused them.
 */
function withoutGuessedDigits(word: Word, line: InkLine, guesses: readonly Guess[], readers: Readers): Word[] {
  if (!/\p{Nd}/u.test(word.text)) return [word];
  // A word with both can also come with its letters backwards.
  if (/\p{L}/u.test(word.text)) return readers.arabicLetters(line, word.blobs);
  const own = guesses.filter(({ blob }) => word.blobs.includes(blob));
  const [indic, western] = [sum(own, (guess) => guess.indic), sum(own, (guess) => guess.western)];
  if (Math.max(indic, western) < 0.1 * own.length) return [];
  return indic > western ? readNumbers(line, own) : readers.figures(line, word.blobs);
}

/** The Arabic model also ends words with a stop that is not there. The real ones have been taken out of its way. */
function withoutGuessedStops(word: Word, guesses: readonly Guess[]): Word {
  const mayHaveStop = guesses.some(({ blob, sign }) => sign > 0.15 && word.blobs.includes(blob));
  return mayHaveStop ? word : { ...word, text: word.text.replace(/^[.,]+(?=\p{L})|(?<=\p{L})[.,]+$/gu, '') };
}

/** Reads a line that may hold Arabic, Latin words and either kind of digit, each part by the reader that knows it. */
export function readMixedLine(line: InkLine, guesses: readonly Guess[], prior: DigitPrior, readers: Readers): Word[] {
  const segments = joinLatin(segment(line, guesses, prior));
  const ofKind = (kind: Kind): Guess[][] => segments.filter((each) => each.kind === kind).map((each) => each.guesses);
  const width = (kind: Kind): number => sum(blobsOf(ofKind(kind).flat()), widthOf);
  const isAllLatin = width('arabic') + width('indic') === 0 && ofKind('latin').some((run) => !isNumber(run));
  if (isAllLatin) return readers.latin(line, line.blobs);

  const arabic = ofKind('arabic').flat();
  const latin = ofKind('latin').flatMap((run) => {
    if (isNumber(run)) return readers.figures(line, blobsOf(run));
    const words = readers.latin(line, blobsOf(run));
    // A lone upright stroke is an alef.
    const isStroke = arabic.length > 0 && words.length === 1 && /^[!|l]$/.test(words[0]!.text);
    if (!isStroke && confidenceOf(words) >= DOUBTFUL) return words;
    if (!isStroke && best([words, readers.arabic(line, blobsOf(run))], confidenceOf) === words) return words;
    arabic.push(...run);
    return [];
  });
  const words = readers.arabic(line, blobsOf(arabic)).map((word) => asStackedFi(word, line) ?? word);
  const taken = new Set(words.flatMap(({ blobs }) => blobs));
  const pieces = [
    ...words.flatMap((word) => withoutGuessedDigits(withoutGuessedStops(word, guesses), line, guesses, readers)),
    ...latin,
    ...ofKind('indic').flatMap((run) => readNumbers(line, run)),
    ...ofKind('sign').flatMap((run) => readSigns(run.filter(({ blob }) => !taken.has(blob)))),
  ];
  const latinLetters = sum(guesses, (guess) => guess.latin * widthOf(guess.blob));
  return composeWords(pieces, line.ascent, width('arabic') >= latinLetters / 2);
}
