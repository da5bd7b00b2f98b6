import { isWord } from '@pdfx/words';
import { decision } from '../decisions/decision.ts';
import { endsMidPhrase } from '../punctuation.ts';
import { compiled } from '../vocabulary.ts';

/** A hyphen at the end of a line, and the letters on each side of it, in lower case. */
export interface Split {
  at: number;
  page: number;
  first: string;
  second: string;
  /** The word has another hyphen, as in "day-to-day". */
  chained: boolean;
  /** That of its block, or undefined where it is not known. */
  language: string | undefined;
}

interface Hyphen {
  split: Split;
  /** The words that stand whole in the document, and the pairs that a hyphen joins there. */
  used: ReadonlySet<string>;
  /** The document was set with words divided at line ends. A word processor seldom does that. */
  dividesWords: boolean;
}

const compoundParts = compiled((vocabulary) => {
  const prose = vocabulary.topic('prose');
  return { starts: new Set(prose.words('compoundStarts')), ends: new Set(prose.words('compoundEnds')) };
});

/** Shorter halves, such as "in" and "to", are syllables as often as words. */
const MIN_WORD_LENGTH = 3;
/** Shorter syllables happen to be words too often for a dictionary alone to vouch for a second half. */
const MIN_LISTED_LENGTH = 4;

function isUsedWhole({ first, second }: Split, used: ReadonlySet<string>): boolean {
  const word = first + second;
  return used.has(word) || used.has(`${word}s`) || (word.endsWith('s') && used.has(word.slice(0, -1)));
}

const joinsToWord = ({ first, second, language }: Split): boolean => isWord(first + second, language);

const isKnown = (half: string, { split, used }: Pick<Hyphen, 'split' | 'used'>): boolean =>
  half.length >= MIN_WORD_LENGTH && (used.has(half) || isWord(half, split.language));

/** It is a word without its hyphen, and its second half is none. */
export const isPlainlyDivided = (split: Split, used: ReadonlySet<string>): boolean =>
  isUsedWhole(split, used) || (joinsToWord(split) && !isKnown(split.second, { split, used }));

function hasCompoundPart(hyphen: Hyphen): boolean {
  const { first, second } = hyphen.split;
  const { starts, ends } = compoundParts();
  if (ends.has(second)) return starts.has(first) || isKnown(first, hyphen);
  return starts.has(first) && first.length >= MIN_WORD_LENGTH;
}

function areTwoWords(hyphen: Hyphen): boolean {
  const { first, second } = hyphen.split;
  if (!isKnown(first, hyphen) || !isKnown(second, hyphen)) return false;
  return second.length >= MIN_LISTED_LENGTH || hyphen.used.has(second);
}

const isListedCompound = ({ split }: Hyphen): boolean =>
  isWord(`${split.first}-${split.second}`, split.language) && (split.chained || !joinsToWord(split));

const hasKnownHalf = (it: Hyphen): boolean => isKnown(it.split.first, it) || isKnown(it.split.second, it);

/** Above 0, the hyphen is part of the word. */
export const compoundScore: (hyphen: Hyphen) => number = decision({
  name: 'compound',
  bar: 0,
  evidence: [
    {
      firstOf: [
        ['a half has no letters', 1, ({ split }) => !split.first || !split.second],
        ['has its hyphen elsewhere', 1, ({ split, used }) => used.has(`${split.first}-${split.second}`)],
        ['stands whole elsewhere', -1, ({ split, used }) => isUsedWhole(split, used)],
        ['a compound in the dictionary', 1, isListedCompound],
        ['only whole is it a word', -1, ({ split, used }) => isPlainlyDivided(split, used)],
        ['a usual part of compounds', 1, hasCompoundPart],
        ['the document divides no words', 1, (it) => !it.dividesWords && hasKnownHalf(it)],
        [
          'a phrase joined by hyphens',
          1,
          (it) => it.split.chained && isKnown(it.split.second, it) && endsMidPhrase(it.split.first),
        ],
        ['whole, it is in the dictionary', -1, ({ split }) => joinsToWord(split)],
        ['each half is a word', 1, areTwoWords],
        ['has another hyphen', 1, (it) => it.split.chained && hasKnownHalf(it)],
      ],
    },
  ],
  describe: ({ split: { page, first, second } }) => ({ page, text: `${first}-${second}` }),
});
