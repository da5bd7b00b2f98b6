import { startsInLowerCase, startsWithField } from '@pdfx/languages';
import { decision, type Evidence } from '../decisions/decision.ts';
import { MAX_HEADING_LINES } from '../draft.ts';
import { isBareLabel, isPlainPageNumber, leadsIntoLabel } from '../labels.ts';
import { endsMidPhrase, endsSentence, endsWithHyphen, isConjunction } from '../punctuation.ts';
import { isRightToLeftCode } from '../text/direction.ts';
import { lineText } from '../text/write.ts';
import { ALIGNED, type Margins, roomAfter, shareCentre } from './margins.ts';
import { describeRows, isBold, type Row, TAB } from './row.ts';
import type { Setting } from './setting.ts';
import { isDisplay } from './spacing.ts';

/** A stack of rows in its column. */
export interface Stack extends Margins {
  rows: readonly Row[];
  column: Margins;
  /** Most of the column's labelled rows have space above them. */
  spacesItems: boolean;
  /** Its lines are all short, as an address's are. */
  brokenByHand: boolean;
  /** Most of its lines are whole sentences, as in a short letter. */
  sentenceALine: boolean;
  setting: Setting;
}

/** Two rows of a stack, one under the other, in a paragraph that began with `opening`. */
interface LinePair {
  stack: Stack;
  index: number;
  opening: Row;
  above: Row;
  below: Row;
}

/** In ems: a line of an address is shorter. */
export const SHORT_LINE = 20;
/** And it has fewer words. */
export const FEW_WORDS = 6;
/** A line that leaves this many ems, and this share of its stack, empty was ended by its author. */
const AMPLE_ROOM = { ems: 3, share: 0.2 };
/** A change of size that OCR's noise allows within a stack, but that still speaks for a break. */
const SHRINKS = 1.15;
/** In ems: further down, the next line may as well be a page number or a note. */
const CLOSE_PITCH = 1.6;
/** In ems: no line of a paragraph is indented this far. */
const FAR_INDENT = 10;
/** Bullets that also occur in running text. */
const DOUBTFUL_BULLETS = '-–—*o§';

/** As in "the goods; and". */
function endsListEntry({ line: { words }, last }: Row): boolean {
  const before = words[last === words[0] ? 1 : words.length - 2];
  return before !== undefined && isConjunction(last.text) && /[;,،؛]$/.test(before.text);
}

const isInHeading = ({ stack: { rows, setting }, above, below }: LinePair): boolean =>
  rows.length <= MAX_HEADING_LINES && isDisplay(above, setting) && isDisplay(below, setting);

const isCited = ({ above, below }: LinePair): boolean =>
  below.label !== undefined && leadsIntoLabel(above.last.text, below.lead);

const isFinished = ({ above, below }: LinePair): boolean =>
  endsSentence(above.last.text) || (below.label !== undefined && endsListEntry(above));

function isUnfinished(pair: LinePair): boolean {
  if (pair.below.label && isInHeading(pair)) return false;
  const ending = pair.above.last.text;
  // Arabic has no capitals, so any word without a stop may be in mid sentence.
  const isWord = startsInLowerCase(ending) || isRightToLeftCode(ending.charCodeAt(0));
  return isWord || endsWithHyphen(ending) || ending.endsWith(',');
}

/** After an article or a preposition. A few words such as "dated as of" stand so on a cover, and a short line may lead into a list. */
const stopsMidPhrase = ({ stack, above, below }: LinePair): boolean =>
  above.line.words.length >= FEW_WORDS &&
  below.pitch < CLOSE_PITCH &&
  endsMidPhrase(above.last.text) &&
  (!below.label || (below.lead[0] === '(' && roomAfter(above, below, stack.column.end) < 1));

const WORDING: readonly Evidence<LinePair>[] = [
  ['starts in lower case', -2, ({ below }) => !below.label && startsInLowerCase(below.lead)],
  {
    firstOf: [
      ['its label is part of a sentence', -4, isCited],
      ['every line ends a sentence', 2, (pair) => pair.stack.sentenceALine && isFinished(pair)],
      ['the line above ends a sentence', 1, isFinished],
      ['the line above stops in mid phrase', -2.5, stopsMidPhrase],
      ['the line above stops in mid sentence', -1, isUnfinished],
    ],
  },
];

function followsBareLabel({ stack, opening, above, below }: LinePair): boolean {
  if (below.label || above !== opening || above.line.words.length > 1 || !isBareLabel(above.lead)) return false;
  return above.label !== undefined || isDisplay(above, stack.setting);
}

const hasPlainBullet = ({ below }: LinePair): boolean =>
  below.label === 'bullet' && !DOUBTFUL_BULLETS.includes(below.lead[0]!);

const namesDivision = ({ stack, below }: LinePair): boolean =>
  below.label === 'division' && !isDisplay(below, stack.setting) && !isBareLabel(below.lead);

const labelHangs = ({ below }: LinePair): boolean =>
  below.label !== undefined && below.labelGap > TAB && below.labelGap > below.widestGap + ALIGNED / 2;

const isSibling = ({ opening, below }: LinePair): boolean =>
  below.label !== undefined &&
  opening.label === below.label &&
  Math.abs(opening.start - below.start) < ALIGNED * below.size;

/** Where items have space above them, a label that a full line runs into is part of a sentence. */
function isInline(pair: LinePair): boolean {
  const { stack, above, below } = pair;
  if (!below.label || !stack.spacesItems || hasPlainBullet(pair)) return false;
  return roomAfter(above, below, stack.column.end) < 1;
}

const LABELS: readonly Evidence<LinePair>[] = [
  {
    firstOf: [
      ['the line above is only a label', -Infinity, followsBareLabel],
      ['a bullet', 3, hasPlainBullet],
      ['names a division', 1, namesDivision],
      ['a label', 2, ({ below }) => below.label !== undefined],
    ],
  },
  ['its label hangs', 2, labelHangs],
  ['its label lines up with the last', 1, isSibling],
  ['a full line runs into its label', -2, isInline],
];

/** Headings and centred lines are broken for their sense. */
const isBrokenForSense = (pair: LinePair): boolean =>
  shareCentre(pair.above, pair.below) || (pair.above.style === pair.below.style && isInHeading(pair));

const leavesAmpleRoom = ({ stack: { start, end }, above, below }: LinePair): boolean =>
  roomAfter(above, below, end) > Math.max(AMPLE_ROOM.ems, (AMPLE_ROOM.share * (end - start)) / above.size);

/** Beside a picture, lines are as short as their neighbours. */
const isShorterThanNeighbours = ({ stack, index, above, below }: LinePair): boolean =>
  roomAfter(above, below, Math.max(index > 1 ? stack.rows[index - 2]!.end : -Infinity, below.end)) > 1;

const SHORTNESS: Evidence<LinePair> = {
  firstOf: [
    ['centred, or in a heading', 0, isBrokenForSense],
    ['the line above is the shortest', 3, (pair) => leavesAmpleRoom(pair) && isShorterThanNeighbours(pair)],
    ['the line above is short', 2, leavesAmpleRoom],
    ['all the lines are short', 2, ({ stack }) => stack.brokenByHand],
    [
      'its first word would have fitted above',
      1.5,
      ({ stack, above, below }) => roomAfter(above, below, stack.end) > 1,
    ],
  ],
};

const keepsIndent = ({ above, below }: LinePair): boolean =>
  Math.abs(below.start - above.start) < ALIGNED * below.size || shareCentre(above, below);

const hangsUnderText = ({ above, below }: LinePair): boolean =>
  above.label !== undefined && Math.abs(below.start - above.textStart) < ALIGNED * below.size;

const isAskew = ({ above, below }: LinePair): boolean =>
  (below.start > above.end || below.end < above.start) && above.line.words.length < FEW_WORDS;

const INDENTATION: Evidence<LinePair> = {
  firstOf: [
    ['the same indent', 0, keepsIndent],
    ['another indent', 2, ({ above, opening }) => above !== opening],
    ['hangs under the text of a label', -1, (pair) => !pair.below.label && hangsUnderText(pair)],
    ['clear of the few words above', 3, (pair) => !hangsUnderText(pair) && isAskew(pair)],
  ],
};

function isField({ stack: { column }, opening, above, below }: LinePair): boolean {
  if (!startsWithField(below.lead)) return false;
  if (above.line.words.length >= FEW_WORDS && roomAfter(above, below, column.end) < 1) return false;
  return startsWithField(opening.lead) || column.end - above.end > SHORT_LINE * above.size;
}

/** A paragraph's last line starts at its margin, and a page number far inside it. */
const isPageNumberBelow = ({ above, below }: LinePair): boolean =>
  below.start - above.start > FAR_INDENT * below.size && isPlainPageNumber(lineText(below.line));

const differ = (a: Row['style'], b: Row['style']): boolean => a.font !== b.font || a.color !== b.color;
const isUniform = ({ first, last, style }: Row): boolean => !differ(first.style, style) && !differ(last.style, style);

const changesWeight = ({ above, below }: LinePair): boolean =>
  isBold(above) ? !below.first.style.bold : isBold(below) && !above.last.style.bold;

/** A bold caption that ends in a stop and fills its line runs into the text, as a shorter one does. */
function runsIn({ stack: { rows }, index, opening, above, below }: LinePair): boolean {
  if (above !== opening || !above.label || below.label || !isBold(above) || !above.last.text.endsWith('.'))
    return false;
  const end = Math.max(below.end, rows[index + 1]?.end ?? Infinity);
  return above.end < end + above.size && roomAfter(above, below, end) < 0 && !endsSentence(below.last.text);
}

const changesFace = ({ above, below }: LinePair): boolean =>
  differ(above.last.style, below.first.style) &&
  differ(above.style, below.style) &&
  (isUniform(above) || isUniform(below));

const changesTag = ({ above: { last }, below: { first } }: LinePair): boolean =>
  last.tag !== undefined && first.tag !== undefined && last.tag.role !== first.tag.role;

/** Above 0, the lower of two evenly spaced lines starts a paragraph. */
export const breakScore: (pair: LinePair) => number = decision({
  name: 'new paragraph',
  bar: 1.5,
  evidence: [
    ...WORDING,
    ...LABELS,
    SHORTNESS,
    INDENTATION,
    ['a page number', 4, isPageNumberBelow],
    ['a field', 2, isField],
    ['smaller type', 1, ({ above, below }) => above.size > SHRINKS * below.size],
    ['another weight', 1.5, changesWeight],
    ['a caption that runs in', -2.5, runsIn],
    ['another font or colour', 1, changesFace],
    ['another tag', 1, changesTag],
  ],
  describe: describeRows,
});
