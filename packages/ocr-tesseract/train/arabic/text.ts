import { between, chance, pick, random, times } from '../random.ts';

/** Text that is drawn in one go, in the face of its kind, and what the network should write for it from left to right. */
export interface Piece {
  kind: 'arabic' | 'latin' | 'indic' | 'western' | 'sign' | 'arabicSign' | 'space';
  text: string;
  label: string;
}

/** The words of each source of text, each as often as it is used there. */
export type Vocabulary = readonly (readonly string[])[];

const LETTERS = 'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي';
const VOWELS = 'َََُُِِّّْْ';
const LATIN_LETTERS = 'eeeeeeetttttaaaaaooooiiiinnnnssssrrrrhhlllddccuummfpgwybvkxjqzéè';
/** The network only marks a Latin word, which a Latin model then reads. */
const LATIN_WORD = 'x';

const SPACE: Piece = { kind: 'space', text: ' ', label: ' ' };
/** Letters and what follows them are told apart even where the typist left no space. */
const NO_SPACE: Piece = { kind: 'space', text: '', label: ' ' };

const sign = (text: string, label: string = text): Piece => ({
  kind: '،؛؟٪ـ'.includes(text) ? 'arabicSign' : 'sign',
  text,
  label,
});
const dash = (): Piece => sign(pick('----––ـ'), '-');
const arabic = (text: string): Piece => ({
  kind: 'arabic',
  text,
  label: [...text.replaceAll('ـ', '')].reverse().join(''),
});

interface Habits {
  digits: 'indic' | 'western';
  /** The odds of a vowel mark on a letter, of a kashida after it, of a number and of a Latin word. */
  vowels: number;
  kashidas: number;
  numbers: number;
  latin: number;
}

function arabicWord(vocabulary: Vocabulary, { vowels, kashidas }: Habits): Piece {
  // Words of no language keep the network looking at the letters.
  const word = chance(0.06) ? times(between(1, 6), () => pick(LETTERS)).join('') : pick(pick(vocabulary));
  const letters = [...word].map((letter, index) => {
    const joins = index < word.length - 1 && !/[ءآأؤإاةدذرزوى]|ل[اأإآ]|.ء/y.test(word.slice(index));
    const vowel = chance(vowels) && !'اآى'.includes(letter) ? pick(VOWELS) : '';
    return letter + vowel + (joins && chance(kashidas) ? 'ـ'.repeat(between(1, 5)) : '');
  });
  const nunation = /..ا$/.test(word) ? (chance(0.3) ? 'ً' : '') : chance(vowels / 2) ? pick('ٌٍ') : '';
  return arabic(letters.join('') + nunation);
}

function latinWord(): Piece {
  const letters = (): string => times(between(chance(0.15) ? 1 : 2, 9), () => pick(LATIN_LETTERS)).join('');
  const word = chance(0.12) ? letters() + pick(['.', '@', '-', '’', '/', '2']) + letters() : letters();
  const text = pick([word, word, word.toUpperCase(), word[0]!.toUpperCase() + word.slice(1)]);
  return { kind: 'latin', text, label: LATIN_WORD };
}

/** A number, an amount, a date, a range or a percentage. */
function figure(kind: Habits['digits']): Piece[] {
  const spell = (digits: string): Piece[] =>
    [...digits].map((digit) => {
      const text = kind === 'indic' ? '٠١٢٣٤٥٦٧٨٩'[Number(digit)]! : digit;
      return { kind, text, label: text };
    });
  const digits = (count: number): string => times(count, () => pick('000112345678923456789')).join('');
  const number = (most: number): Piece[] => spell(pick('1123456789') + digits(between(0, most)));
  const year = (): Piece[] => spell(pick(['19', '20', '20', '14']) + digits(2));
  const day = (): Piece[] => (chance(0.3) ? spell(`0${digits(1)}`) : number(2));
  const gap = chance(0.25) ? [SPACE] : [];
  const between2 = (mark: Piece, ...parts: Piece[][]): Piece[] =>
    parts.flatMap((part, index) => (index > 0 ? [...gap, mark, ...gap, ...part] : part));
  const era = (): Piece[] => (chance(0.35) ? [arabic(pick(['م', 'هـ'])), ...(chance(0.4) ? [SPACE] : [])] : []);
  const decimal = (): Piece[] => [
    ...(chance(0.15) ? spell('0') : number(3)),
    sign(pick('..,')),
    ...spell(digits(between(1, 3))),
  ];
  const percent = (amount: Piece[]): Piece[] =>
    chance(0.6) ? [sign(pick('%٪'), '%'), ...gap, ...amount] : [...amount, sign('%')];
  const thousands = sign(pick(',,.،'));
  return pick([
    () => number(1),
    () => number(2),
    () => number(2),
    () => number(3),
    () => spell(digits(between(3, 10))),
    () => [...era(), ...year()],
    () => [
      ...era(),
      ...between2(
        chance(0.8) ? sign('/') : dash(),
        ...pick([
          [year(), day(), day()],
          [day(), day(), year()],
        ]),
      ),
    ],
    () => between2(pick([dash(), dash(), sign('/'), sign('/'), sign(':')]), number(4), number(4)),
    () => [...number(3), ...times(between(1, 3), () => [thousands, ...spell(chance(0.3) ? '000' : digits(3))]).flat()],
    decimal,
    () => percent(chance(0.5) ? number(2) : decimal()),
  ])();
}

function punctuate(word: Piece[]): Piece[] {
  const gap = chance(0.35) ? [SPACE] : [];
  const isFigure = word.some(({ kind }) => kind === 'indic' || kind === 'western');
  const roll = random() * (isFigure || word[0]!.kind === 'latin' || word[0]!.label.length === 1 ? 0.6 : 1.2);
  const [open, close] = pick(['()', '()', '()', '()', '()', '()', '[]', '«»', '""']);
  const [left, right] = [sign(open!), sign(close!)];
  if (open === '"' && chance(0.5)) [left.text, right.text] = ['“', '”'];
  if (roll < 0.07) return [...(chance(0.2) ? [sign(pick('.،:'))] : []), left, ...gap, ...word, ...gap, right];
  if (roll < 0.09) return [left, ...gap, ...word];
  if (roll < 0.11) return [...word, ...gap, right];
  if (roll < 0.14) return [chance(0.8) ? dash() : sign('/'), ...gap, ...word];
  if (roll < 0.16) return [...word, SPACE, pick([dash(), dash(), sign(pick('•●■□❑◆➢✓'), '•'), sign(pick('*+=×'))])];
  if (roll < 0.165) return [sign('.'.repeat(between(4, 16)), '...'), ...gap, ...word];
  if (roll > 0.3) return word;
  const stop = pick(['،', '،', '،', '،', '،', '.', '.', '.', '.', ':', ':', '؛', '؟', '!', ',', '..', '...']);
  return [sign(stop), ...gap, ...word];
}

/** The pieces of a made-up line, from left to right. Short lines are headings and the cells of tables. */
export function makeLine(vocabulary: Vocabulary): Piece[] {
  const count = pick([1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 12]);
  const habits: Habits = {
    digits: chance(0.62) ? 'indic' : 'western',
    vowels: chance(0.08) ? pick([0.06, 0.06, 0.06, 0.4]) : 0.002,
    kashidas: chance(0.2) ? 0.2 : 0,
    numbers: count < 3 ? 0.6 : pick([0.05, 0.15, 0.4]),
    latin: pick([0, 0, 0.03, 0.03, 0.03, 0.3]),
  };
  const word = (): Piece[] => {
    if (chance(habits.latin)) return chance(0.1) ? [latinWord(), NO_SPACE, arabic(pick(['و', 'الـ']))] : [latinWord()];
    if (!chance(habits.numbers)) return [arabicWord(vocabulary, habits)];
    if (chance(0.06)) return [arabic(pick(['أ', 'ب', 'ج', 'د', 'هـ', 'و', 'ز', 'ح', 'ط']))];
    const digits = figure(chance(0.95) ? habits.digits : pick(['indic', 'western'] as const));
    return chance(0.05) ? [...digits, arabic('و')] : digits;
  };
  return times(count, () => [SPACE, ...punctuate(word())])
    .flat()
    .slice(1);
}
