import type { EngineWord } from '../engine/recogniser.ts';
import { STEP } from './network.ts';

/** What is known of the language that a line is read in. */
export interface Spelling {
  /** What each class writes: nothing for the blank, and `undefined` for one that is not allowed. */
  characters: readonly (string | undefined)[];
  isWord(word: string): boolean;
}

/** A character with log odds this far under the best one's has no say. */
const NEGLIGIBLE = 6.5;
/** So many readings of a word are followed, and so many characters tried at a step. */
const BEAM = 10;
const CHOICES = 5;
/** A space this likely parts words whatever their letters are. */
const SURE_SPACE = 0.8;
/** The odds that a run of letters is printed though the dictionary lacks it, against one that it has. */
const UNKNOWN_WORD = 0.08;
/** Near Tesseract's scale: that of a certain word, the power of its probability, and the share left to an unknown word. */
const CONFIDENCE = { most: 95, power: 0.47, unknown: 0.87 };

type Choice = readonly [character: string, probability: number];

function choicesOf(odds: Float32Array, characters: Spelling['characters']): Choice[] {
  let [highest, highestAllowed] = [-Infinity, -Infinity];
  for (let each = 0; each < odds.length; each++) {
    if (odds[each]! > highest) highest = odds[each]!;
    if (odds[each]! > highestAllowed && characters[each] !== undefined) highestAllowed = odds[each]!;
  }
  const choices: [string, number][] = [];
  let total = 0;
  for (let each = 0; each < odds.length; each++) {
    if (odds[each]! < highestAllowed - NEGLIGIBLE) continue;
    const weight = Math.exp(odds[each]! - highest);
    total += weight;
    if (characters[each] !== undefined) choices.push([characters[each]!, weight]);
  }
  for (const choice of choices) choice[1] /= total;
  return choices.length > CHOICES ? choices.sort((a, b) => b[1] - a[1]).slice(0, CHOICES) : choices;
}

/** A reading of the steps so far, with its probability over all the ways in which they can write it. */
interface Prefix {
  text: string;
  /** The steps at which its spaces stand. */
  spaces: number[];
  /** By whether the last step was a blank, after which a letter is a new one and no repeat. */
  closed: number;
  open: number;
}

const probabilityOf = ({ closed, open }: Prefix): number => closed + open;

function advance(prefixes: readonly Prefix[], choices: readonly Choice[], step: number): Prefix[] {
  const next: Prefix[] = [];
  const add = (text: string, spaces: number[], closed: number, open: number): void => {
    const known = next.find((prefix) => prefix.text === text);
    if (known) [known.closed, known.open] = [known.closed + closed, known.open + open];
    else if (closed + open > 0) next.push({ text, spaces, closed, open });
  };
  for (const { text, spaces, closed, open } of prefixes) {
    for (const [character, probability] of choices) {
      const isBlank = character === '' || (character === ' ' && (text === '' || text.endsWith(' ')));
      if (isBlank) add(text, spaces, (closed + open) * probability, 0);
      else if (text.endsWith(character)) {
        add(text, spaces, 0, open * probability);
        add(text + character, spaces, 0, closed * probability);
      } else add(text + character, character === ' ' ? [...spaces, step] : spaces, 0, (closed + open) * probability);
    }
  }
  // None is left where the steps show only characters that are not allowed.
  if (next.length <= 1) return next;
  next.sort((a, b) => probabilityOf(b) - probabilityOf(a));
  const least = probabilityOf(next[0]!) * Math.exp(-NEGLIGIBLE);
  return next.filter((prefix, rank) => rank < BEAM && probabilityOf(prefix) > least);
}

/** Letters with the digits and signs that are misread among them. */
const LETTER_RUN = /[\p{L}\p{M}\p{Nd}|]*\p{L}[\p{L}\p{M}\p{Nd}|]*/gu;

/** Its letters are no word, and the apostrophe would be dropped to make one. */
const CONTRACTION = /(?<=\p{L})(?:n['’]t|['’](?:s|d|m|ll|re|ve))(?!\p{L})/giu;

/** What is seldom printed, and often read for a bracket, a letter or a digit. Arabic ends at its left. */
const ODD_SIGN =
  /[{}|¢©®™¥\\~=<>^]|[⁰¹²³⁴-⁹]+|[£€](?![\d\s]|$)|[!?]\p{sc=Latin}|\d!|^![.,\d]|\p{sc=Arabic}!|\d[٠-٩]|[٠-٩]\d|[.,][.,]$|^[^(]*\[[^\]]*\)|\([^)]*\]/gu;

const unknownsIn = (text: string, { isWord }: Spelling): number =>
  (text.replace(CONTRACTION, '').match(LETTER_RUN) ?? []).filter((run) => !isWord(run)).length +
  (text.match(ODD_SIGN)?.length ?? 0);

/** The likeliest words of the steps between two sure spaces, by a beam search and the dictionary. */
function readStretch(steps: readonly Choice[][], start: number, end: number, spelling: Spelling): EngineWord[] {
  let prefixes: Prefix[] = [{ text: '', spaces: [], closed: 1, open: 0 }];
  for (let step = start; step < end && prefixes.length > 0; step++) prefixes = advance(prefixes, steps[step]!, step);
  const weights = new Map<string, number>();
  let [total, unexplored] = [0, 1];
  for (const prefix of prefixes) {
    const text = prefix.text.trimEnd();
    const weight = probabilityOf(prefix) * UNKNOWN_WORD ** unknownsIn(text, spelling);
    weights.set(text, (weights.get(text) ?? 0) + weight);
    [total, unexplored] = [total + weight, unexplored - probabilityOf(prefix)];
  }
  const [text, weight] = [...weights].reduce((a, b) => (b[1] > a[1] ? b : a), ['', 0]);
  if (!text) return [];
  const confidence = CONFIDENCE.most * (weight / (total + Math.max(0, unexplored) * UNKNOWN_WORD)) ** CONFIDENCE.power;
  const edges = [start, ...prefixes.find((prefix) => prefix.text.trimEnd() === text)!.spaces, end];
  return text.split(' ').map((word, index) => ({
    text: word,
    x0: STEP * edges[index]!,
    x1: STEP * edges[index + 1]!,
    confidence: confidence * (unknownsIn(word, spelling) > 0 ? CONFIDENCE.unknown : 1),
  }));
}

/** The words that a network saw, each with its letters as they stand from left to right. */
export function decodeWords(odds: readonly Float32Array[], spelling: Spelling): EngineWord[] {
  const steps = odds.map((step) => choicesOf(step, spelling.characters));
  const isSpace = (step: number): boolean =>
    steps[step]!.some(([text, probability]) => text === ' ' && probability > SURE_SPACE);
  const words: EngineWord[] = [];
  for (let start = 0, end = 0; start < steps.length; start = ++end) {
    while (end < steps.length && !isSpace(end)) end++;
    words.push(...readStretch(steps, start, end, spelling));
  }
  return words;
}
