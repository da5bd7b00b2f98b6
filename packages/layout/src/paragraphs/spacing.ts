import { gather, nthSmallest } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import type { TextColumn } from '../columns.ts';
import { decision } from '../decisions/decision.ts';
import { isBareLabel } from '../labels.ts';
import { endsMidPhrase, endsSentence } from '../punctuation.ts';
import { ALIGNED, type Margins, marginsOf, RAGGED_SHARE, roomAfter, shareCentre } from './margins.ts';
import { describeRows, isBold, type Row } from './row.ts';
import type { Setting } from './setting.ts';

/** In ems: single spacing, for text that has no wrapped line to measure. Arabic letters need more room. */
const SINGLE_PITCH = { leftToRight: 1.25, rightToLeft: 1.6 };
/** In ems: lines are never taken to be closer than this, so that a tall letter's extra lead is no paragraph space. */
const MIN_PITCH = 1.1;
/** In ems: the lines of a heading may be this far apart, whatever the body's spacing. */
const HEADING_PITCH = 1.75;
/** In ems: beyond double spacing. */
const MAX_PITCH = 3.2;
/** Lines that are this much further apart than their neighbours have paragraph spacing between them. */
const SPACED = 1.22;
/** A formula or small capitals change a line's size by this share at most. */
const SIZE_WOBBLE = 0.25;
/** Type that is this many times the body's size is a heading's. */
const DISPLAY = 1.1;

/** A column with this many wrapped lines has a pitch of its own. */
const MIN_WRAPS = 3;

/** In ems: a line under this length, above a capital, may as well be the subject of a letter as a wrapped line. */
const SUBJECT_LINE = 25;

const mayStandAlone = (above: Row, below: Row): boolean =>
  above.end - above.start < SUBJECT_LINE * above.size && /^\p{Lu}/u.test(below.lead) && !endsMidPhrase(above.last.text);

const differInSize = (a: Row, b: Row, slack: number): boolean =>
  Math.abs(a.size - b.size) > slack * Math.max(a.size, b.size);

export const isDisplay = (row: Row, { bodySize, sizeSlack }: Setting): boolean =>
  isBold(row) || row.size > Math.max(DISPLAY, 1 + sizeSlack) * bodySize;

/** In ems: the distances below the lines that are long and stop in mid sentence. */
function wrapPitches(rows: readonly Row[]): number[] {
  const pitches: number[] = [];
  let doubtful = 0;
  const { start, end } = marginsOf(rows);
  const longEnd = end - RAGGED_SHARE * (end - start);
  for (let index = 1; index < rows.length; index++) {
    const above = rows[index - 1]!;
    const below = rows[index]!;
    if (below.label || above.line.words.length <= 3 || above.end <= longEnd || above.widestGap >= 2) continue;
    if (!(below.pitch < MAX_PITCH) || endsSentence(above.last.text)) continue;
    pitches.push(below.pitch);
    if (doubtful < MIN_WRAPS && mayStandAlone(above, below)) doubtful++;
  }
  return doubtful === pitches.length && doubtful < MIN_WRAPS ? [] : pitches;
}

const lowerMedian = (values: readonly number[]): number => nthSmallest(values, (values.length - 1) >> 1)!;

/** In ems: the distance between the lines of a paragraph in each column, or else in the columns of its direction. */
export function wrapPitchesOf(columns: readonly TextColumn[]): (column: TextColumn) => number {
  const pitches = new Map(columns.map((column) => [column, wrapPitches(column.rows)]));
  const pooled = new Map<boolean, number>();
  return (column) => {
    const { rightToLeft } = column;
    const own = pitches.get(column)!;
    if (own.length >= MIN_WRAPS) return lowerMedian(own);
    if (!pooled.has(rightToLeft)) {
      const all = gather(columns, (other) => (other.rightToLeft === rightToLeft ? pitches.get(other)! : []));
      pooled.set(
        rightToLeft,
        all.length > 0 ? lowerMedian(all) : SINGLE_PITCH[rightToLeft ? 'rightToLeft' : 'leftToRight'],
      );
    }
    return pooled.get(rightToLeft)!;
  };
}

/** A long line that stops in mid sentence, above one that can only carry it on. */
function plainlyWraps(above: Row, below: Row, { start, end }: Margins): boolean {
  return (
    !below.label &&
    (startsInLowerCase(below.lead) || endsMidPhrase(above.last.text)) &&
    !endsSentence(above.last.text) &&
    roomAfter(above, below, end) < (RAGGED_SHARE * (end - start)) / above.size
  );
}

const isChapterNumber = (above: Row, below: Row, setting: Setting): boolean =>
  above.line.words.length === 1 &&
  isDisplay(above, setting) &&
  isDisplay(below, setting) &&
  isBareLabel(above.lead) &&
  !below.label;

const isInCapitals = ({ lead }: Row): boolean => lead === lead.toUpperCase();

/** One heading keeps its case, and unless it is centred, it wraps only when its line is well filled. */
const areTwoHeadings = (above: Row, below: Row, { start, end }: Margins): boolean =>
  isInCapitals(above) !== isInCapitals(below) ||
  (!shareCentre(above, below) && above.end + (below.first.x1 - below.first.x0) < (start + end) / 2);

/** Whether two lines of one size are one heading, whatever the body's spacing. */
function isOneHeading(above: Row, below: Row, margins: Margins, setting: Setting): boolean {
  if (below.label || below.pitch > HEADING_PITCH || !isDisplay(above, setting) || !isDisplay(below, setting))
    return false;
  if (areTwoHeadings(above, below, margins)) return false;
  const isAligned = shareCentre(above, below) || Math.abs(above.textStart - below.start) < ALIGNED * above.size;
  return isAligned && above.style.font === below.style.font && !endsSentence(above.last.text);
}

/** Two rows of a column that differ in size, or stand further apart than the lines of a paragraph do there. */
interface Spacing {
  above: Row;
  below: Row;
  margins: Margins;
  setting: Setting;
  changesSize: boolean;
  spaced: boolean;
}

const isNear = ({ below }: Spacing): boolean => below.pitch < MAX_PITCH;
const wraps = ({ above, below, margins }: Spacing): boolean => plainlyWraps(above, below, margins);

const apartScore = decision<Spacing>({
  name: 'set apart',
  bar: 0,
  evidence: [
    {
      firstOf: [
        ['a title under its number', -1, (it) => isNear(it) && isChapterNumber(it.above, it.below, it.setting)],
        ['space and another size', 1, ({ spaced, changesSize }) => spaced && changesSize],
        ['a clearly different size', 1, (it) => it.changesSize && differInSize(it.above, it.below, SIZE_WOBBLE)],
        ['another size', 1, (it) => it.changesSize && !wraps(it)],
        ['carries a sentence on', -1, (it) => isNear(it) && wraps(it)],
        ['the lines of one heading', -1, (it) => isOneHeading(it.above, it.below, it.margins, it.setting)],
        ['space above it', 1, ({ spaced }) => spaced],
      ],
    },
  ],
  describe: describeRows,
});

/** In ems. A single-spaced passage on a double-spaced page has a pitch of its own. */
function pitchAround(rows: readonly Row[], index: number, { sizeSlack }: Setting): number {
  let least = Infinity;
  for (let other = index - 1; other <= index + 1; other += 2) {
    if (other < 1 || other >= rows.length || differInSize(rows[other]!, rows[other - 1]!, sizeSlack)) continue;
    least = Math.min(least, Math.max(rows[other]!.pitch, SINGLE_PITCH.leftToRight));
  }
  return least;
}

/** Whether white space or a change of size parts row `index` from the one above. */
function isSetApart(
  rows: readonly Row[],
  index: number,
  margins: Margins,
  wrapPitch: number,
  setting: Setting,
): boolean {
  const above = rows[index - 1]!;
  const below = rows[index]!;
  if (above.kind === 'code' || below.kind === 'code') return above.kind !== below.kind;
  if (below.pitch <= SPACED * MIN_PITCH && above.size === below.size) return false;
  const changesSize = differInSize(above, below, setting.sizeSlack);
  const usual = Math.min(Math.max(wrapPitch, MIN_PITCH), changesSize ? Infinity : pitchAround(rows, index, setting));
  const spaced = below.pitch > SPACED * usual;
  // Most spaces: a sentence has ended above.
  if (spaced && above.line.words.length > 1 && endsSentence(above.last.text)) return true;
  return (spaced || changesSize) && apartScore({ above, below, margins, setting, changesSize, spaced }) > 0;
}

/** Cuts a column's rows into stacks: runs of one size, evenly spaced. */
export function stacksOf(rows: readonly Row[], margins: Margins, wrapPitch: number, setting: Setting): Row[][] {
  const stacks: Row[][] = [];
  for (let index = 0; index < rows.length; index++) {
    if (index === 0 || isSetApart(rows, index, margins, wrapPitch, setting)) stacks.push([rows[index]!]);
    else stacks[stacks.length - 1]!.push(rows[index]!);
  }
  return stacks;
}
