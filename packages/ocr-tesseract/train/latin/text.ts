import { between, chance, pick, random, times } from '../random.ts';

const DIGITS = '0123456789';
const SMALL = 'abcdefghijklmnopqrstuvwxyz';
const ACCENTED = 'àâäáæçéèêëîïíñôöóœùûüúÿß';
const SIGNS = `.,;:!?'"‘’“”«»()[]{}<>-—_/\\|@#$€£%&*+=~°§©®™•`;
export const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
export const CHARACTERS: string = ` ${SMALL}${SMALL.toUpperCase()}${ACCENTED}ÀÂÄÆÇÉÈÊËÎÏÔÖŒÙÛÜ${DIGITS}${RAISED}${SIGNS}`;

/** What the network writes for signs that it has no output for. */
export const labelOf = (text: string): string =>
  text
    .replaceAll('–', '-')
    .replaceAll('…', '...')
    .replace(/[●■▪◦○◆►]/g, '•');

const isWritable = (word: string): boolean => [...labelOf(word)].every((each) => CHARACTERS.includes(each));

export const wordsOf = (text: string): string[] =>
  text.split(/\s+/).filter((word) => word !== '' && word.length < 24 && isWritable(word));

const some = (characters: string, least: number, most: number): string =>
  times(between(least, most + 1), () => pick(characters)).join('');
const number = (most: number): string => pick('1123456789') + some(DIGITS, 0, most - 1);

const roman = (): string =>
  pick(['', '', '', '', 'x', 'x', 'xx']) +
  pick(['i', 'i', 'ii', 'ii', 'iii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x']);

/** The number or letter of a clause or an item, or a bullet. */
function label(): string {
  const inAnyCase = (text: string): string => (chance(0.2) ? text.toUpperCase() : text);
  const dotted = (): string => times(pick([2, 2, 2, 3, 3, 4]), () => number(2)).join('.');
  const item = (): string =>
    pick([() => inAnyCase(pick(pick([SMALL, 'abcdefghijl']))), () => inAnyCase(roman()), () => number(2)])();
  return pick([
    () => `(${item()})`,
    () => `(${inAnyCase(pick(SMALL))})`,
    () => `(${chance(0.1) ? pick(SMALL).repeat(2) : item()})`,
    () => `${item()}.`,
    () => item() + pick([')', ')', '.', '°', '-']),
    () => dotted() + pick(['', '', '.']),
    () => dotted() + pick(['', '.', `(${item()})`]),
    () => `${number(2)}.${number(1)}`,
    () => pick([...'•••●■▪◦○◆►-–*o', `[${number(2)}]`, `${number(1)}.0${number(1)}`, inAnyCase(roman())]),
  ])();
}

/** An amount, a date, a code, an address or another thing that no dictionary helps with. */
function figure(word: () => string): string {
  const [thousands, point] = pick([',.', ',.', ',.', ' ,', '.,']);
  const groups = (): string =>
    times(between(0, 3), () => thousands + (chance(0.4) ? '000' : some(DIGITS, 3, 3))).join('');
  const amount = (): string => number(3) + groups() + (chance(0.4) ? point + some(DIGITS, 2, 2) : '');
  const bare = (): string =>
    word()
      .toLowerCase()
      .replace(/[^a-z]/g, '') || 'x';
  return pick([
    () => number(4),
    () => some(DIGITS, 1, 9),
    () => pick(['19', '20']) + some(DIGITS, 2, 2),
    amount,
    () => pick(['$', '$', '£', '€', '-', '+', '#', '§', '§ ', '~', '<', '>', 'n°', 'No. ']) + amount(),
    () =>
      (chance(0.3) ? '0' : number(2)) +
      (chance(0.6) ? point + some(DIGITS, 1, 3) : '') +
      pick(['%', '%', ' %', ' €', '']),
    () => times(between(2, 4), () => some(DIGITS, 1, 4)).join(pick('//--.:–')),
    () => number(2) + pick(['st', 'nd', 'rd', 'th', 'er', 'e', 'A', 'B']),
    () =>
      times(between(1, 3), () => some(pick([SMALL.toUpperCase(), DIGITS]), 1, 4)).join(pick(['', '-', '/', '_', '.'])),
    () =>
      `${pick([`${bare()}@`, `${bare()}.${bare()}@`, 'www.', 'https://'])}${bare()}.${pick(['com', 'org', 'fr', 'gov'])}`,
    () =>
      pick([`${word()}${pick('®™*')}`, '©', '&', '|', '=', '+', '—', '–', '/s/', '[***]', '.'.repeat(between(3, 12))]),
    label,
    label,
  ])();
}

function punctuate(word: string): string {
  const roll = random();
  if (roll > 0.3) return word;
  if (roll > 0.1) return word + pick([...',,,...;;::?!…', ' :', ' ;']);
  const [open, close] = pick([
    ...['()', '()', '()', '[]', '[]', '“”', '“”', '""', '‘’', "''", '{}'],
    ['« ', ' »'],
    ['(“', '”)'],
  ]);
  return open + word + close + pick(['', '', '', '.', ',', ';']);
}

/** The words of a made-up line. `sources` are texts as their words. Short lines are labels, headings and cells. */
export function makeLine(sources: readonly (readonly string[])[]): string[] {
  const count = pick([0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  if (count === 0) return [label().replace(/^[-–*]$/, number(2))];
  const source = pick(sources);
  let at = Math.floor(random() * source.length);
  // Words out of order, and words of no language, keep the network looking at the letters.
  const isRunning = chance(0.5);
  const next = (): string => (isRunning ? source[at++ % source.length]! : pick(source));
  const figures = count < 3 ? 0.5 : pick([0.02, 0.1, 0.3]);
  const curls = chance(0.5);
  const word = (): string => {
    if (chance(figures)) return punctuate(figure(next));
    if (chance(0.04)) return punctuate(some(SMALL + SMALL.toUpperCase() + (chance(0.3) ? ACCENTED + SIGNS : ''), 1, 7));
    const text = /^[\p{L}]+$/u.test(source[at] ?? '') && chance(0.2) ? punctuate(next()) : next();
    const marked = chance(0.025) ? text + some(RAISED, 1, 2) : text;
    return curls
      ? marked
          .replace(/^(\(?)"/, '$1“')
          .replaceAll('"', '”')
          .replaceAll("'", '’')
      : marked;
  };
  const inCase = pick([
    ...times(7, () => String),
    (text: string) => text.toUpperCase(),
    (text: string) => text[0]!.toUpperCase() + text.slice(1),
  ]);
  const words = times(count, () => inCase(word())).filter(isWritable);
  return chance(0.22) || words.length === 0 ? [label(), ...words] : words;
}
