import { firstIndex, gather, median, sum, widthOf } from '@pdfx/core/internal';
import { isRightToLeft, startsInLowerCase } from '@pdfx/layout';
import { share } from '../lists.ts';
import { isProse } from '../regions/shape.ts';
import type { Phrase } from '../text/phrases.ts';
import type { Tier } from '../text/tiers.ts';
import { breaksOff } from '../text/tokens.ts';

/** Ems from baseline to baseline. The lines of one cell are seldom further apart. */
const MAX_LEADING = 1.5;
/** Ems. Tiers that are nearer overlap, as cells that are centred in one row do. */
export const MIN_LEADING = 0.85;
/** Lines that are this many times the leading apart have space between them. */
const LOOSE = 1.18;
/** The share of its column that a line fills when the next word would not have fitted. */
const FULL_LINE = 0.85;
const MIN_CARRIED_LINES = 3;

/** Above 0 speaks for a new row, and below 0 for a cell that wraps. */
const EVIDENCE = {
  valueUnderValue: 6,
  taggedApart: 4,
  taggedTogether: -4,
  textUnderValue: 2,
  spaceAbove: 3,
  noSpaceWhereRowsHaveIt: -1.5,
  changeOfWeight: 2,
  afterColon: 2,
  wouldHaveFitted: 1.5,
  lowercase: -3,
  fullLine: -1,
  bracket: -1.5,
  brokenOff: -2.5,
  stubAndMore: 1.5,
  stubAlone: 0.5,
  noStub: -1.75,
};

interface ColumnHabits {
  width: number;
  lowercase: boolean;
}

/** The pitch of lines that plainly carry a sentence on, or else the tightest that the table has. */
function leadingOf(capitalised: readonly Phrase[][], columns: readonly Phrase[][]): number {
  const pitches = (some: readonly Phrase[][], test: (below: Phrase) => boolean): number[] =>
    gather(some, (phrases) =>
      phrases.map((below, row) => (row > 0 && test(below) ? pitch(phrases[row - 1]!, below) : 0)),
    ).filter((each) => each > MIN_LEADING);
  const carried = pitches(capitalised, (below) => isProse(below) && startsInLowerCase(below.text));
  if (carried.length >= MIN_CARRIED_LINES) return median(carried);
  return pitches(columns, () => true).reduce((least, each) => Math.min(least, each), MAX_LEADING);
}

/** In a script with no capitals, a line that is full and has no full stop is the only sign that a sentence goes on. */
export const runsOnUncased = (line: Phrase, columnWidth: number): boolean =>
  line.words.length > 2 &&
  widthOf(line) > FULL_LINE * columnWidth &&
  isRightToLeft([line]) &&
  !/[.:؛؟!]$/.test(line.text);

/** Tells the lines of wrapped cells from new rows, by the habits of one table. */
export class Wrapping {
  readonly #columns: ColumnHabits[];
  readonly #leading: number;
  readonly #spacesRows: boolean;

  constructor(tiers: readonly Tier<Phrase>[], columnCount: number) {
    const columns = Array.from({ length: columnCount }, (): Phrase[] => []);
    for (const tier of tiers) for (const phrase of tier.items) columns[phrase.first]!.push(phrase);
    this.#columns = columns.map((phrases) => ({
      width: phrases.reduce((width, each) => (each.first < each.last ? width : Math.max(width, widthOf(each))), 0),
      lowercase: share(phrases, ({ text }) => startsInLowerCase(text) || text[0] === '(') > 0.85,
    }));
    this.#leading = leadingOf(
      columns.filter((_, column) => !this.#columns[column]!.lowercase),
      columns,
    );
    this.#spacesRows = share(tiers.slice(1), (tier, above) => this.isLoose(tiers[above]!, tier)) > 0.3;
  }

  isLoose(above: Pick<Phrase, 'baseline' | 'size'>, below: Pick<Phrase, 'baseline' | 'size'>): boolean {
    return pitch(above, below) > this.#leading * LOOSE;
  }

  /** The evidence that two phrases of one column are two cells. */
  parting(above: Phrase, below: Phrase): number {
    const cellAbove = above.words[0]!.tag?.cell;
    const cellBelow = below.words[0]!.tag?.cell;
    if (cellAbove && cellBelow && cellAbove.row !== cellBelow.row) return EVIDENCE.taggedApart;
    if (above.value && below.value) return EVIDENCE.valueUnderValue;
    const column = this.#columns[below.first]!;
    let evidence = above.value ? EVIDENCE.textUnderValue : 0;
    if (this.isLoose(above, below)) evidence += EVIDENCE.spaceAbove;
    else if (this.#spacesRows) evidence += EVIDENCE.noSpaceWhereRowsHaveIt;
    if (cellAbove && cellBelow) evidence += EVIDENCE.taggedTogether;
    if (above.bold !== below.bold) evidence += EVIDENCE.changeOfWeight;
    if (above.text.endsWith(':')) evidence += EVIDENCE.afterColon;
    if (widthOf(above) + widthOf(below.words[0]!) + below.size < column.width) evidence += EVIDENCE.wouldHaveFitted;
    if (!column.lowercase && startsInLowerCase(below.text)) evidence += EVIDENCE.lowercase;
    if (!column.lowercase && /^\([^)]{3}/.test(below.text)) evidence += EVIDENCE.bracket;
    if (runsOnUncased(above, column.width)) evidence += EVIDENCE.fullLine;
    if (breaksOff(above.text)) evidence += EVIDENCE.brokenOff;
    return evidence;
  }

  /** `row` holds the last phrase so far in each column, and `above` is its last tier. */
  startsRow(tier: Tier<Phrase>, above: Tier<Phrase>, row: ReadonlyMap<number, Phrase>): boolean {
    const under = tier.items.filter((phrase) => row.has(phrase.first));
    if (coversSeveral(above, tier) || coversSeveral(tier, above)) return true;
    if (under.length === 0) return this.isLoose(above, tier);
    if (under.some((phrase) => phrase.value && row.get(phrase.first)!.value)) return true;
    if (pitch(above, tier) < MIN_LEADING) return false;
    const evidence = sum(under, (phrase) => this.parting(row.get(phrase.first)!, phrase)) / under.length;
    if (tier.items[0]!.first > 0) return evidence + (tier.items.length < row.size ? EVIDENCE.noStub : 0) > 0;
    return evidence + (under.length > 1 ? EVIDENCE.stubAndMore : EVIDENCE.stubAlone) > 0;
  }
}

/** Whether a phrase of one tier spans columns in which the other has several. */
export const coversSeveral = (spanning: Tier<Phrase>, other: Tier<Phrase>): boolean =>
  spanning.items.some(({ first, last }) => {
    const next = first < last && other.items[firstIndex(other.items, (phrase) => phrase.last >= first) + 1];
    return next && next.first <= last;
  });

const pitch = (above: Pick<Phrase, 'baseline' | 'size'>, below: Pick<Phrase, 'baseline' | 'size'>): number =>
  (below.baseline - above.baseline) / Math.max(above.size, below.size);
