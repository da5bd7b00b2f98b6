import { widthOf } from '@pdfx/core';
import { startsInLowerCase } from '@pdfx/layout';
import { share, sum } from '../lists.ts';
import type { Phrase } from '../text/phrases.ts';
import type { Tier } from '../text/tiers.ts';
import { breaksOff } from '../text/tokens.ts';

/** Ems from baseline to baseline. The lines of one cell are seldom further apart. */
const MAX_LEADING = 1.5;
/** Ems. Tiers that are nearer overlap, as cells that are centred in one row do. */
const MIN_LEADING = 0.85;
/** Lines that are this many times the leading apart have space between them. */
const LOOSE = 1.18;

/** Above 0 speaks for a new row, and below 0 for a cell that wraps. */
const EVIDENCE = {
  valueUnderValue: 6,
  textUnderValue: 2,
  spaceAbove: 3,
  noSpaceWhereRowsHaveIt: -1.5,
  changeOfWeight: 2,
  afterColon: 2,
  wouldHaveFitted: 1.5,
  lowercase: -3,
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
    const pitches = columns.flatMap((phrases) => phrases.slice(1).map((each, above) => pitch(phrases[above]!, each)));
    this.#leading = pitches.reduce((least, each) => (each > MIN_LEADING ? Math.min(least, each) : least), MAX_LEADING);
    this.#spacesRows = share(tiers.slice(1), (tier, above) => this.isLoose(tiers[above]!, tier)) > 0.3;
  }

  isLoose(above: Pick<Phrase, 'baseline' | 'size'>, below: Pick<Phrase, 'baseline' | 'size'>): boolean {
    return pitch(above, below) > this.#leading * LOOSE;
  }

  /** The evidence that two phrases of one column are two cells. */
  parting(above: Phrase, below: Phrase): number {
    if (above.value && below.value) return EVIDENCE.valueUnderValue;
    const column = this.#columns[below.first]!;
    let evidence = above.value ? EVIDENCE.textUnderValue : 0;
    if (this.isLoose(above, below)) evidence += EVIDENCE.spaceAbove;
    else if (this.#spacesRows) evidence += EVIDENCE.noSpaceWhereRowsHaveIt;
    if (above.bold !== below.bold) evidence += EVIDENCE.changeOfWeight;
    if (above.text.endsWith(':')) evidence += EVIDENCE.afterColon;
    if (widthOf(above) + widthOf(below.words[0]!) + below.size < column.width) evidence += EVIDENCE.wouldHaveFitted;
    if (!column.lowercase && startsInLowerCase(below.text)) evidence += EVIDENCE.lowercase;
    if (!column.lowercase && /^\([^)]{3}/.test(below.text)) evidence += EVIDENCE.bracket;
    if (breaksOff(above.text)) evidence += EVIDENCE.brokenOff;
    return evidence;
  }

  /** `row` holds the last phrase so far in each column, and `above` is its last tier. */
  startsRow(tier: Tier<Phrase>, above: Tier<Phrase>, row: ReadonlyMap<number, Phrase>): boolean {
    const under = tier.items.filter((phrase) => row.has(phrase.first));
    if (under.length === 0) return this.isLoose(above, tier);
    if (under.some((phrase) => phrase.value && row.get(phrase.first)!.value)) return true;
    if (pitch(above, tier) < MIN_LEADING) return false;
    const evidence = sum(under, (phrase) => this.parting(row.get(phrase.first)!, phrase)) / under.length;
    if (tier.items[0]!.first > 0) return evidence + (tier.items.length < row.size ? EVIDENCE.noStub : 0) > 0;
    return evidence + (under.length > 1 ? EVIDENCE.stubAndMore : EVIDENCE.stubAlone) > 0;
  }
}

const pitch = (above: Pick<Phrase, 'baseline' | 'size'>, below: Pick<Phrase, 'baseline' | 'size'>): number =>
  (below.baseline - above.baseline) / Math.max(above.size, below.size);
