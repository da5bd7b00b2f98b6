/** What a line starts with, for stages that see one line and cannot weigh a label by the run of its numbers. */
import { DIGIT, fold, isLower, isRightToLeft, matchAt, startsInLowerCase } from '../characters.ts';
import { OTHER_LANGUAGES } from '../other-languages.ts';
import { oneOf } from '../phrases.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { LABEL_LENGTH, type Label, mayBeLabel, readLabel } from './label.ts';

export type LabelKind = 'bullet' | 'item' | 'division';

const BULLETS = '•●○◦▪▫■□◆◇♦❖►▶▸‣⁃∙·➢➣➤⮚➔→✓✔☐☑☒★\\uE000-\\uF8FF';
/** Symbol fonts give "§" and "o" for their squares and rings. */
const BULLET = new RegExp(`^(?:[${BULLETS}]|[-–—*o](?=\\s|$)|§(?=$|\\s(?![${DIGIT}])))`);
/** An amount or a year, a number after a zero, and the initials of "R. A. Stone". */
const LOOKALIKE = new RegExp(
  `^(?:[(\\[] ?)?(?:[${DIGIT}.-]*[${DIGIT}]{4}|0\\.\\d|[\\d.]+\\.\\d00)|^[A-Z]\\. [A-Z]\\. [A-Z][a-z]`,
);
/** The limbs that a number can have straight after it: 4.2(a). */
const LIMBS = /(?:\([a-z]+\))+[.-]?/y;
/** A space, or a capital where the space was lost. */
const AFTER_ITEM = /[\s(“"]|$|(?<=\d\.|\))[A-Z][a-z ]/y;

/** The rank of an article, below that of every division. */
export const NARROWEST_DIVISION = 1000;

/** The division words of all languages in one order, the widest first, that agrees with each language's own. */
function orderDivisions({ languages }: Vocabulary): string[] {
  const order: string[] = [];
  for (const { divisionWords = [] } of languages) {
    let place = order.length;
    for (const word of divisionWords.map(fold).reverse()) {
      if (order.includes(word)) place = order.indexOf(word);
      else order.splice(place, 0, word);
    }
  }
  return order;
}

/** "Section 4.2 of the lease" and "Article 7, which" point to a division, and do not start one. */
const compileReference = (vocabulary: Vocabulary): RegExp =>
  new RegExp(
    `(?:\\([^\\s)]+\\))*(?:[,)]| ${vocabulary.any('ofWords', 'conjunctions', 'rangeWords', 'placeWords', 'auxiliaries')})`,
    'y',
  );

const labelOf = (text: string, vocabulary: Vocabulary): Label | undefined =>
  mayBeLabel(text, 0, false, vocabulary) ? readLabel(text.slice(0, LABEL_LENGTH), vocabulary) : undefined;

function itemLength(text: string, label: Label | undefined): number {
  if (label?.word !== '') return 0;
  const { marks, spelled, readings } = label;
  if (spelled) return label.end + (/^ ?[:-]/.exec(text.slice(label.end, label.end + 2))?.[0].length ?? 0);
  const isDotted = readings[0]!.depth > 1;
  const printed = text.slice(0, label.end);
  // Without its neighbours, "4 " and "4:" are any number, "4 –" starts a range, and 4-2 or 4/2 is a date.
  // "(4.2)" numbers a formula, and "4.2)." ends a cross-reference.
  if (isDotted ? /[-/–−].*\d|^\(|\)\./.test(printed) : marks === '' || marks === ':' || /[–—/]$/.test(printed))
    return 0;
  const end = label.end + (isDotted ? (matchAt(LIMBS, text, label.end)?.[0].length ?? 0) : 0);
  return matchAt(AFTER_ITEM, text, end) && !LOOKALIKE.test(text) ? end : 0;
}

function rankOf(text: string, label: Label | undefined, vocabulary: Vocabulary): number {
  if (!label?.word || label.readings.length === 0 || startsInLowerCase(text)) return -1;
  if (vocabulary.has('rareClauseWords', label.word)) return -1;
  // Arabic laws set their labels in brackets. Elsewhere that is an aside.
  if (label.marks === '()' && !isRightToLeft(label.word)) return -1;
  if (matchAt(vocabulary.compiled(compileReference), text, label.end)) return -1;
  if (vocabulary.has('scheduleWords', label.word)) return 0;
  return vocabulary.compiled(orderDivisions).indexOf(label.word) + 1 || NARROWEST_DIVISION;
}

/** A `division` is named by a word, as "Article 5" or "Schedule B" is. An `item` is a number or a letter with marks. */
export function labelKind(text: string, vocabulary: Vocabulary): LabelKind | undefined {
  if (BULLET.test(text)) return 'bullet';
  const label = labelOf(text, vocabulary);
  if (itemLength(text, label) > 0) return 'item';
  return rankOf(text, label, vocabulary) >= 0 ? 'division' : undefined;
}

/** The length of the bullet that starts a text, or 0. */
export const bulletLength = (text: string): number => BULLET.exec(text)?.[0].length ?? 0;

/** The length of the bullet or item number that starts a text, or 0. */
export const labelLength = (text: string, vocabulary: Vocabulary): number =>
  bulletLength(text) || itemLength(text, labelOf(text, vocabulary));

/** 0 for a schedule, more for each narrower division, and -1 when the text does not start with one. */
export const divisionRank = (text: string, vocabulary: Vocabulary): number =>
  rankOf(text, labelOf(text, vocabulary), vocabulary);

/** Whether a text is a label and no more: "4", "(a)", "Section 2.1". */
export function isBareLabel(text: string, vocabulary: Vocabulary): boolean {
  if (text.length <= 2) return text !== '';
  const label = labelOf(text, vocabulary);
  return (
    text.length === itemLength(text, label) || (rankOf(text, label, vocabulary) >= 0 && label!.next >= text.length)
  );
}

const compileCiting = (vocabulary: Vocabulary): RegExp => {
  const words = vocabulary.any('clauseWords', 'referenceWords', 'scheduleWords', 'pinpointWords', 'numberSigns');
  return new RegExp(`(?:${words}|${vocabulary.topic('captions').phrases('names')}s?)$`, 'iy');
};

/** Whether a text ends with a word such as "Section", after which a number is a cross-reference and no label. */
export const endsInCitation = (text: string, vocabulary: Vocabulary): boolean =>
  matchAt(vocabulary.compiled(compileCiting), text, text.lastIndexOf(' ') + 1) !== null;

function compileCaption(vocabulary: Vocabulary): RegExp {
  const names = oneOf([...vocabulary.topic('captions').words('names'), ...OTHER_LANGUAGES.captionNames]);
  const name = `${names}(?: ${vocabulary.any('numberSigns')})?`;
  const number = `\\(?(?:[A-Z]{2,3}[.-]?(?=\\d)|[A-Z]?[.-]?)[${DIGIT}IVX]+(?:[.-]\\d+)*[a-z]?\\)?`;
  return new RegExp(`^${name}\\s*${number}(?:$|\\s*[.:|–—-]|\\s+(.))`, 'i');
}

/** "Figure 2. Sales" is a caption, and "Figure 2 shows" is not. */
export function isCaption(text: string, vocabulary: Vocabulary): boolean {
  const match = startsInLowerCase(text) ? null : vocabulary.compiled(compileCaption).exec(text);
  return match !== null && !isLower(match[1]);
}
