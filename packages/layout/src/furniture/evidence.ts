import { decision, type Evidence, ramp } from '../decisions/decision.ts';
import { isCaption, isSignature, labelKind } from '../labels.ts';
import { isContentsEntry, isRunningText } from './body-like.ts';
import { isParted } from './edge-text.ts';
import type { Candidate } from './signs.ts';
import * as signs from './signs.ts';
import { isDated, isSourceNote, numberAtEnd } from './wording.ts';

/** As a share of the page's height. Word processors start the body an inch in, which is 0.09. */
const DEPTH = { outer: 0.07, neutral: 0.115, inner: 0.22 };
/** In ems, beyond the body's own leading. */
const WHITE = { none: 0.2, clear: 1.4, ample: 4 };
/** As a share of the body's size. */
const SIZE = { small: 0.85, large: 1.1, title: 1.5 };
/** In characters. A notice of several lines says something, so it stays unless other pages repeat it. */
const LENGTH = { short: 170, long: 240 };
const MANY = { rows: 5, piecesInRow: 5, layers: 2 };
/** A running header has a left, a middle and a right. */
const USUAL_PIECES = 3;

const depth = ({ edge, page }: Candidate): number => signs.depthOf(edge, page);
const white = ({ edge, body }: Candidate): number => (edge.gap - body.leading) / body.size;
const atTop = ({ edge }: Candidate): boolean => edge.side === 'top';
const ampleWhite = (it: Candidate): number => ramp(white(it), WHITE.clear, WHITE.ample);
const largeness = (it: Candidate): number => ramp(signs.relativeSize(it), SIZE.large, SIZE.title);

const PLACE_AND_TYPE: readonly Evidence<Candidate>[] = [
  ['near the edge', 2, (it) => ramp(depth(it), DEPTH.neutral, DEPTH.outer)],
  {
    firstOf: [
      ['ample white above it', 0.8, (it) => !atTop(it) && ampleWhite(it)],
      ['ample white below it', 0.3, ampleWhite],
    ],
  },
  ['flush right', 0.7, signs.isFlushRight],
  ['small type', 1, (it) => ramp(signs.relativeSize(it), 1, SIZE.small)],
  ['tagged as furniture', 2.5, signs.isTagged],
  ['parted by a rule', 1, signs.isPartedByRule],
  ['far from the edge', -2.5, (it) => ramp(depth(it), DEPTH.neutral, DEPTH.inner)],
  ['close to the text', -2, (it) => ramp(white(it), WHITE.clear, WHITE.none)],
  ['within a line of the text', -1.5, ({ edge }) => !isParted(edge)],
  ['many rows', -1.5, ({ edge }) => ramp(edge.rows, 1, MANY.rows)],
  ['many pieces in a row', -3, ({ edge }) => ramp(edge.lines.length / edge.rows, USUAL_PIECES, MANY.piecesInRow)],
  ['inside other furniture', -2, ({ rank }) => ramp(rank, 0, MANY.layers)],
  {
    firstOf: [
      ['large type at the top', -3, (it) => atTop(it) && largeness(it)],
      ['large type', -1, largeness],
    ],
  },
  ['set like the body', -1, signs.isSetLikeBody],
  ['bold like a heading', -1, signs.isBoldHeading],
  ['ruled cells', -2, signs.hasRuledCells],
  ['a row of a table', -6, signs.isTableRow],
  ['beside a picture', -1, signs.adjoinsPicture],
];

const isUnnumbered = (it: Candidate): boolean => it.wording.number === 'none';
const hasWords = (it: Candidate): boolean => it.wording.number !== 'alone';

function isProse(it: Candidate): boolean {
  const { text, imprint } = it.wording;
  const readsAsProse = signs.isSentence(text) || (isUnnumbered(it) && signs.isSentenceTail(text));
  return readsAsProse && (!imprint || signs.isInTypeArea(it));
}

/** The notes of a table stand in the type area with it. In the margin, a source is that of the whole document. */
const isTableNote = (it: Candidate): boolean =>
  !it.wording.imprint && depth(it) > DEPTH.outer && isSourceNote(it.wording.text);

const WORDING: readonly Evidence<Candidate>[] = [
  {
    firstOf: [
      ['holds a page number', 2.5, (it) => !isUnnumbered(it)],
      ['a number at one end', 0.7, ({ wording: { text } }) => numberAtEnd(text) !== undefined && !isDated(text)],
    ],
  },
  {
    firstOf: [
      ['and nothing else', 1.5, (it) => !hasWords(it)],
      ['an imprint', 1.5, ({ wording }) => wording.imprint],
      ['a date', 0.6, ({ wording }) => isDated(wording.text)],
    ],
  },
  ['in the type area', -2.25, (it) => isUnnumbered(it) && signs.isInTypeArea(it)],
  ['the date of a letter', -3, (it) => isUnnumbered(it) && signs.datesLetter(it)],
  ['heads columns', -4, (it) => isUnnumbered(it) && signs.headsColumns(it)],
  ['starts with a label', -2.5, (it) => isUnnumbered(it) && labelKind(it.wording.text) !== undefined],
  ['an entry of the contents', -6, (it) => !isUnnumbered(it) && isContentsEntry(it)],
  ['running text', -4, (it) => hasWords(it) && isRunningText(it)],
  ['prose', -2, (it) => hasWords(it) && isProse(it)],
  [
    'long',
    -1.5,
    ({ wording }) => !wording.text.startsWith('©') && ramp(wording.text.length, LENGTH.short, LENGTH.long),
  ],
  ['a wrapped paragraph', -2, (it) => !it.wording.imprint && signs.isParagraph(it)],
  {
    firstOf: [
      ['a caption', -4, ({ texts }) => texts.some(isCaption)],
      ['a signature', -4, ({ texts }) => texts.some(isSignature)],
      ['the source of a table', -4, isTableNote],
    ],
  },
  ['a footnote', -6, (it) => hasWords(it) && signs.isFootnote(it)],
  ['all that the page holds', -10, (it) => hasWords(it) && it.edge.next.length === 0],
];

/**
 * Above 0, what one page shows makes the text a header or a footer. A point is about what small print is worth.
 * Wording comes last: it is the dearest to weigh, and most candidates are body text that no wording could save.
 */
export const furnitureScore: (candidate: Candidate) => number = decision({
  name: 'header or footer',
  bar: 0.5,
  evidence: [...PLACE_AND_TYPE, ...WORDING],
  describe: ({ wording }) => ({ text: wording.text }),
});
