import { DIGIT, fold, LETTER } from '../characters.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { romanValue } from './numerals.ts';

/** Letters in the shortest word that one wrong letter leaves recognisable. */
const MIN_WORD_LENGTH = 6;
/** The words of a label that are looked at: its name and its number. */
const LABEL_WORDS = 2;
const WORDS = new RegExp(`[${LETTER}]+`, 'g');
const SPECKS = /[%«»<>|_*+~^[\]{}]/g;
const LEADING_NOISE = new RegExp(`^[^${LETTER}${DIGIT}(]{1,3}`);

const compile = (vocabulary: Vocabulary): string[] => [
  ...[...vocabulary.words('clauseWords'), ...vocabulary.words('divisionWords')].map(fold),
  ...vocabulary.values('numbers').keys(),
];

/** The known word that is as long as this one and has at most so many other letters. */
function knownNear(word: string, known: readonly string[], wrongLetters: number): string | undefined {
  const plain = fold(word);
  if (word.length < MIN_WORD_LENGTH || plain.length !== word.length) return undefined;
  const isNear = (other: string): boolean =>
    other.length === plain.length && [...plain].filter((letter, at) => letter !== other[at]).length <= wrongLetters;
  return known.includes(plain) ? word : known.find(isNear);
}

/** A line of two words that closes a bracket and opens none: the opening one was read as its first letter. */
const UNOPENED = new RegExp(`^[${LETTER}]([${LETTER}]+)(?= [${LETTER}${DIGIT}]+ ?\\)\\s*$)`);
/** Print that turns a bracket into a letter spoils more of the word. */
const WRONG_IN_HEAVY_PRINT = 2;

/** What OCR takes the characters of a number for. */
const DIGIT_LOOKALIKES: Record<string, string> = { l: '1', I: '1', '!': '1', O: '0', o: '0', S: '5', ',': '.' };
/** A number with such characters, before a capital: "1,2 Fees", "1O. Fees", "Section 3,03. Fees". */
const MISREAD_NUMBER =
  /(?<=^\s*(?:[A-Z][A-Za-z]+ )?)(?=\S*[\d!])[\dlI!OoS]{1,2}(?:[.,][\dlI!OoS]{1,2}){0,3}[.,:]?(?= [A-ZÀ-Ý"“]|$)/;
/** A long number that fills its tab, so that no space shows: "11.1.3.the fees". */
const TIGHT_NUMBER = /^(\d+(?:\.\d+){2,})\.(?=[a-zà-ÿ])/;
const MISREAD_BRACKETS = /^(\s*)[({[]([^\s()]{1,4})[)}\]](?= )/;
const LETTER_LOOKALIKES: Record<string, string> = { '¢': 'c', '£': 'f' };

/** OCR can write two guesses for one letter: "(ec)", "(Ss)". The first of each group is the likeliest. */
const LETTER_GROUPS = ['cCe¢', 'gq', ...[...'kopsuvwxz'].map((letter) => letter + letter.toUpperCase())];

function mendBrackets(_: string, space: string, inside: string): string {
  const isTwoGuesses = inside.length === 2 && inside[0] !== inside[1];
  const group =
    isTwoGuesses && LETTER_GROUPS.find((letters) => [...inside].every((letter) => letters.includes(letter)));
  if (group) return `${space}(${group[0]}) `;
  const roman = inside.replace(/[lI1!|]/g, 'i');
  const isRoman = /[ivx]/.test(inside) && romanValue(roman) > 0;
  return `${space}(${isRoman ? roman.toLowerCase() : (LETTER_LOOKALIKES[inside] ?? inside)})`;
}

const mendNumber = (number: string): string => number.replace(/\D/g, (sign) => DIGIT_LOOKALIKES[sign] ?? sign);

/**
 * The start of a line as it was likely printed, before OCR added specks or took a letter for another.
 * Every character keeps its offset.
 */
export function withoutMisreadings(text: string, vocabulary: Vocabulary): string {
  const known = vocabulary.compiled(compile);
  let count = 0;
  const mend = (word: string): string => {
    const meant = count++ < LABEL_WORDS && knownNear(word, known, 1);
    return meant ? word[0] + meant.slice(1) : word;
  };
  const reopen = (printed: string, word: string): string => {
    const meant = knownNear(word, known, WRONG_IN_HEAVY_PRINT);
    return meant ? `(${word[0]}${meant.slice(1)}` : printed;
  };
  return text
    .replace(UNOPENED, reopen)
    .replace(TIGHT_NUMBER, '$1 ')
    .replace(MISREAD_BRACKETS, mendBrackets)
    .replace(MISREAD_NUMBER, mendNumber)
    .replace(LEADING_NOISE, (noise) => ' '.repeat(noise.length))
    .replace(SPECKS, ' ')
    .replace(MISREAD_NUMBER, mendNumber)
    .replace(WORDS, mend);
}
