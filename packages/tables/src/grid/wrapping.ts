import { firstIndex, gather, median, widthOf } from '@pdfx/core/internal';
import { isUpper, startsInLowerCase } from '@pdfx/languages';
import { share } from '../lists.ts';
import { isProse } from '../regions/shape.ts';
import type { Phrase } from '../text/phrases.ts';
import type { Tier } from '../text/tiers.ts';
import { breaksOff, isLabel, isQuantity } from '../text/tokens.ts';
import { type CellPair, rowScore } from './row-evidence.ts';

/** Ems from baseline to baseline. The lines of one cell are seldom further apart. */
const MAX_LEADING = 1.5;
/** Ems. Tiers that are nearer overlap, as cells that are centred in one row do. */
export const MIN_LEADING = 0.85;
/** Lines that are this many times the leading apart have space between them. */
const LOOSE = 1.18;
const MIN_CARRIED_LINES = 3;
const NEARLY_ALL = 0.85;
/** The share of a table's lines with space above them that shows it to space its rows. One such line may be under its header. */
const SPACED_SHARE = 0.3;

interface ColumnHabits {
  width: number;
  lowercase: boolean;
  wraps: boolean;
}

/** A script with no capitals does not show where a cell starts. */
const startsAfresh = (text: string): boolean => isUpper(text[0]) || isQuantity(text) || isLabel(text);

function habitsOf(phrases: readonly Phrase[]): ColumnHabits {
  const lowercase = share(phrases, ({ text }) => startsInLowerCase(text) || text[0] === '(') > NEARLY_ALL;
  const showsWrap = (phrase: Phrase): boolean =>
    isProse(phrase) || breaksOff(phrase.text) || (!lowercase && !startsAfresh(phrase.text) && !phrase.value);
  return {
    width: phrases.reduce((width, each) => (each.first < each.last ? width : Math.max(width, widthOf(each))), 0),
    lowercase,
    wraps: phrases.some(showsWrap),
  };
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

/** Tells the lines of wrapped cells from new rows, by the habits of one table. */
export class Wrapping {
  readonly #columns: ColumnHabits[];
  readonly #leading: number;
  readonly #spacesRows: boolean;

  constructor(tiers: readonly Tier<Phrase>[], columnCount: number) {
    const columns = Array.from({ length: columnCount }, (): Phrase[] => []);
    for (const tier of tiers) for (const phrase of tier.items) columns[phrase.first]!.push(phrase);
    this.#columns = columns.map(habitsOf);
    this.#leading = leadingOf(
      columns.filter((_, column) => !this.#columns[column]!.lowercase),
      columns,
    );
    const spaced = tiers.slice(1).map((tier, above) => this.isLoose(tiers[above]!, tier));
    this.#spacesRows = share(spaced, Boolean) > SPACED_SHARE && spaced.includes(true, 1);
  }

  isLoose(above: Pick<Phrase, 'baseline' | 'size'>, below: Pick<Phrase, 'baseline' | 'size'>): boolean {
    return pitch(above, below) > this.#leading * LOOSE;
  }

  #pair(above: Phrase, below: Phrase): CellPair {
    const { width, lowercase, wraps } = this.#columns[below.first]!;
    return { above, below, width, lowercase, wraps, loose: this.isLoose(above, below), spacesRows: this.#spacesRows };
  }

  /** Whether the lower of two phrases of one column plainly carries the upper on. */
  wraps(above: Phrase, below: Phrase): boolean {
    return rowScore({ pairs: [this.#pair(above, below)] }) <= 0;
  }

  /** `row` holds the last phrase so far in each column, and `above` is its last tier. */
  startsRow(tier: Tier<Phrase>, above: Tier<Phrase>, row: ReadonlyMap<number, Phrase>): boolean {
    const under = tier.items.filter((phrase) => row.has(phrase.first));
    if (coversSeveral(above, tier) || coversSeveral(tier, above)) return true;
    if (under.length === 0) return this.isLoose(above, tier);
    if (under.some((phrase) => phrase.value && row.get(phrase.first)!.value)) return true;
    if (pitch(above, tier) < MIN_LEADING) return false;
    const pairs = under.map((phrase) => this.#pair(row.get(phrase.first)!, phrase));
    return (
      rowScore({
        pairs,
        hasStub: tier.items[0]!.first === 0,
        isShorter: tier.items.length < row.size,
        fillsRow: under.length >= this.#columns.length - 1,
      }) > 0
    );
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
