import { INDIC_DIGITS } from '../src/shapes/network.ts';
import { between, chance, pick, random, times } from './random.ts';

/** Text that is drawn in one go, and the shape that its ink is. */
export interface Piece {
  text: string;
  shape: string;
}

/** Each letter about as often as it is used. */
const ARABIC_LETTERS = 'ااااااااااأأإآللللللليييييمممممووووونننننررررتتتبببعععدددهههففققسسككححججشصطخضذزثغظئءؤ';
const LATIN_LETTERS = 'eeeeeeetttttaaaaaooooiiiinnnnssssrrrrhhlllddccuummfpgwybvkxjqzéè';

const piece = (text: string, shape: string = text): Piece => ({ text, shape });

function arabicWord(): Piece[] {
  const letters = times(between(2, 6), () => pick(ARABIC_LETTERS) + (chance(0.03) ? pick('ًَُِّْ') : ''));
  if (chance(0.1)) letters.splice(1, 0, 'ـ'.repeat(between(1, 5)));
  const [start, end] = [
    pick(['', '', '', 'ال', 'ال', 'و', 'وال', 'لا']),
    pick(['', '', '', '', 'ة', 'ة', 'ى', 'ه', 'اه', 'ات', 'اء', 'ا']),
  ];
  return [piece(start + letters.join('') + end, 'arabic')];
}

function latinWord(): Piece[] {
  const word = times(between(1, 9), () => pick(LATIN_LETTERS)).join('') + (chance(0.05) ? pick('@_=+&') : '');
  return [piece(pick([word, word, word, word.toUpperCase(), word[0]!.toUpperCase() + word.slice(1)]), 'latin')];
}

function number(indic: boolean): Piece[] {
  const digit = (): Piece => {
    const value = chance(0.2) ? pick([0, 1]) : Math.floor(between(0, 10));
    return indic ? piece(INDIC_DIGITS[value]!) : piece(String(value), 'western');
  };
  const digits = (): Piece[] => times(between(1, 5), digit);
  const pieces = chance(0.25) ? [...digits(), piece(pick('.,//-')), ...digits()] : digits();
  if (chance(0.1)) return indic || chance(0.5) ? [piece(pick('%٪'), '%'), ...pieces] : [...pieces, piece('%')];
  return chance(0.12) ? [piece(pick(['م', 'هـ', 'ه']), 'arabic'), ...pieces] : pieces;
}

function punctuate(word: Piece[], arabic: boolean): Piece[] {
  const space = chance(0.4) ? [piece(' ')] : [];
  const roll = random();
  if (roll < 0.1) return [piece('('), ...space, ...word, ...space, piece(')')];
  if (roll < 0.14) return [piece(pick('()-/')), ...space, ...word];
  if (roll < 0.17) return [...word, ...space, piece(pick('()-'))];
  if (roll < 0.19) return [...word, piece(' '), piece(pick('•●■□❑❑◆➢➢✓❖'), '•')];
  if (roll > 0.4) return word;
  if (!arabic) return [...word, pick([piece('.'), piece(','), piece(':'), piece(pick(';?"'), 'latin')])];
  const stops = [
    piece('،'),
    piece('،'),
    piece('.'),
    piece(pick(['..', '...']), '.'),
    piece(pick('::؛')),
    piece(pick('؟!«»"'), 'arabic'),
  ];
  return [pick(stops), ...space, ...word];
}

/** The pieces of a line of made-up words, from left to right. Short lines are headings and the cells of tables. */
export function makeLine(): Piece[] {
  const arabic = chance(0.9);
  const indic = arabic && chance(0.72);
  const latinShare = pick([0.02, 0.05, 0.4]);
  const isShort = chance(0.4);
  const word = (): Piece[] => {
    if (chance(arabic ? (isShort ? 0.6 : 0.35) : 0.15)) return number(indic);
    return arabic && !chance(latinShare) ? arabicWord() : latinWord();
  };
  return times(isShort ? between(1, 3) : between(4, 9), () => [...punctuate(word(), arabic), piece(' ')]).flat();
}
