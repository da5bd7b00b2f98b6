import { widthOf } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { decision, isRightToLeft, type Sign } from '@pdfx/layout/internal';
import { share } from '../lists.ts';
import type { Phrase } from '../text/phrases.ts';
import { breaksOff, isLabel } from '../text/tokens.ts';

/** Two phrases of one column, one under the other, with the habits of their column and table. */
export interface CellPair {
  above: Phrase;
  below: Phrase;
  /** The width of the column's widest phrase. */
  width: number;
  /** The column's cells start in lower case. */
  lowercase: boolean;
  /** Some line of the column is long, breaks off or starts in mid sentence. */
  wraps: boolean;
  /** There is more white between them than between the lines of a cell. */
  loose: boolean;
  /** The table has such white between its rows. */
  spacesRows: boolean;
}

/** A line of a table that may start a row. */
interface TableLine {
  pairs: readonly CellPair[];
  /** It has text in the first column. Undefined when one cell is weighed alone. */
  hasStub?: boolean;
  /** It has fewer cells than the row so far. */
  isShorter?: boolean;
  /** It has text under every column of the row so far, or under all but one. */
  fillsRow?: boolean;
}

/** The share of its column that a line fills when the next word would not have fitted. */
const FULL_LINE = 0.85;

/** In a script with no capitals, a line that is full and has no full stop is the only sign that a sentence goes on. */
export const runsOnUncased = (line: Phrase, columnWidth: number): boolean =>
  line.words.length > 2 &&
  widthOf(line) > FULL_LINE * columnWidth &&
  isRightToLeft([line]) &&
  !/[.:؛؟!]$/.test(line.text);

const taggedRow = ({ words }: Phrase): number | undefined => words[0]!.tag?.cell?.row;
const isTagged = ({ above, below }: CellPair): boolean =>
  taggedRow(above) !== undefined && taggedRow(below) !== undefined;
const isTaggedApart = (pair: CellPair): boolean => isTagged(pair) && taggedRow(pair.above) !== taggedRow(pair.below);
const areValues = ({ above, below }: CellPair): boolean => above.value && below.value;

/** The signs that count where neither tags nor values settle it. */
const CELL_SIGNS: readonly Sign<CellPair>[] = [
  ['text under a value', 2, ({ above }) => above.value],
  ['a label under a label', 4, ({ above, below }) => isLabel(above.text) && isLabel(below.text)],
  ['space above it', 3, ({ loose }) => loose],
  ['another weight', 2, ({ above, below }) => above.bold !== below.bold],
  ['after a colon', 2, ({ above }) => above.text.endsWith(':')],
  [
    'its first word would have fitted above',
    1.5,
    ({ above, below, width }) => widthOf(above) + widthOf(below.words[0]!) + below.size < width,
  ],
  ['no space, though rows have it', -1.5, ({ loose, spacesRows }) => !loose && spacesRows],
  ['tagged as one row', -4, isTagged],
  ['starts in lower case', -3, ({ below, lowercase }) => !lowercase && startsInLowerCase(below.text)],
  ['starts with a bracket', -1.5, ({ below, lowercase }) => !lowercase && /^\([^)]{3}/.test(below.text)],
  ['the line above is full', -1, ({ above, width }) => runsOnUncased(above, width)],
  ['the line above breaks off', -2.5, ({ above }) => breaksOff(above.text)],
];

/** As the rows under the name of a group do, whose first cell is empty. */
const fillsShortColumns = ({ pairs, fillsRow }: TableLine): boolean =>
  fillsRow === true && pairs.length > 1 && pairs.every(({ wraps }) => !wraps);

/** Above 0 the line starts a row. A sign counts for the share of its cells that show it. */
export const rowScore: (line: TableLine) => number = decision({
  name: 'new row',
  bar: 0,
  evidence: [
    ['tagged as two rows', 4, ({ pairs }) => share(pairs, isTaggedApart)],
    ['a value under a value', 6, ({ pairs }) => share(pairs, (pair) => areValues(pair) && !isTaggedApart(pair))],
    {
      firstOf: [
        ['text in the first column and others', 1.5, ({ hasStub, pairs }) => hasStub === true && pairs.length > 1],
        ['text in the first column', 0.5, ({ hasStub }) => hasStub === true],
        ['a cell on its own', 0.25, ({ hasStub }) => hasStub === undefined],
        ['nothing in the first column', -1.75, ({ isShorter }) => isShorter === true],
      ],
    },
    ['fills columns that never wrap', 2, fillsShortColumns],
    ...CELL_SIGNS.map(([name, weight, holds]): Sign<TableLine> => {
      const counts = (pair: CellPair): boolean => Boolean(holds(pair)) && !areValues(pair) && !isTaggedApart(pair);
      return [name, weight, ({ pairs }) => share(pairs, counts)];
    }),
  ],
  describe: ({ pairs }) => ({ text: pairs.map(({ above, below }) => `${above.text} / ${below.text}`).join(' | ') }),
});
