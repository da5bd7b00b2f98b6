import { centerX, centerY, heightOf, type Span, widthOf } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import { greyAt, type Picture } from './picture.ts';

// Grey levels.
const DARK = 80;
/** Paper, with its grain, varies by less than this; the faintest print varies by more. */
const BLANK_RANGE = 20;
/** Print differs from its paper by more than this, and what shows through from the back by less. */
const PRINT_RANGE = 60;

// In heights of the word.
/** Transcripts are placed loosely, so ink is looked for this far around a word. */
const SLACK = 0.2;
/** Finer than the stroke of a letter. */
const FINE_STEP = 0.05;
const STEP = 0.1;
/** Where a box over a word must be black, around the word's middle. */
const ROWS = [-0.2, -0.07, 0.07, 0.2];
/** Where a gap between words must be clear, around its middle. */
const GAP_COLUMNS = [-0.04, 0, 0.04];
const GAP_ROWS = [-0.2, -0.15, -0.1, -0.05, 0, 0.05, 0.1, 0.15, 0.2, 0.25];
/** Where the paper is looked for, above and below a bar. */
const BESIDE_BAR = [-2, -1, 1, 2];

/** No letters are solid for this many steps. */
const SOLID_STEPS = 8;
/** The light points that the specks of a scan leave in so long a stretch of a box. */
const MAX_SPECKS = 1;
/** Bounds the work on a word that is stretched to an absurd length, in heights. */
const MAX_LENGTH = 100;

/** A word's patch of the image. Points are measured from its middle, in heights of the word. */
interface Patch {
  picture: Picture;
  x: number;
  y: number;
  level: boolean;
  height: number;
  length: number;
}

function patchOf(picture: Picture, span: Span): Patch {
  const turn = span.style.angle % 180;
  const level = turn < 45 || turn > 135;
  const height = level ? heightOf(span) : widthOf(span);
  const length = Math.min(MAX_LENGTH, (level ? widthOf(span) : heightOf(span)) / height);
  return { picture, x: centerX(span), y: centerY(span), level, height, length };
}

const greyIn = ({ picture, x, y, level, height }: Patch, along: number, across: number): number =>
  greyAt(picture, x + (level ? along : across) * height, y + (level ? across : along) * height);

/** Some stretch of the word is black from top to bottom, and for longer than any letter is. */
function isBlackedOut(patch: Patch): boolean {
  const steps = Math.max(SOLID_STEPS, Math.floor(patch.length / STEP));
  let solid = 0;
  let specks = 0;
  for (let step = 0; step < steps && solid < SOLID_STEPS; step++) {
    const along = (step + 0.5 - steps / 2) * STEP;
    for (let row = 0; row < ROWS.length && specks <= MAX_SPECKS; row++)
      if (greyIn(patch, along, ROWS[row]!) > DARK) specks++;
    if (specks <= MAX_SPECKS) solid++;
    else solid = specks = 0;
  }
  return solid >= SOLID_STEPS;
}

function isBlank(patch: Patch): boolean {
  let darkest = Infinity;
  let lightest = -Infinity;
  // From the middle outwards, where ink is met soonest.
  for (let along = 0; along <= patch.length / 2 + SLACK; along = along > 0 ? -along : FINE_STEP - along) {
    for (let across = -0.5; across <= 0.5; across += FINE_STEP) {
      const grey = greyIn(patch, along, across);
      darkest = Math.min(darkest, grey);
      lightest = Math.max(lightest, grey);
    }
    if (lightest - darkest >= BLANK_RANGE) return false;
  }
  return true;
}

/** Whether the middle of a gap between two words of the transcript is paper from top to bottom. */
export function isWordGap(page: Picture, gap: Span): boolean {
  const patch = patchOf(page, gap);
  const greys = GAP_COLUMNS.flatMap((along) => GAP_ROWS.map((across) => greyIn(patch, along, across)));
  return Math.max(...greys) - Math.min(...greys) < PRINT_RANGE;
}

/** A bar has paper above or below it. A photograph or the black edge of a scan has none. */
export function isBarAt(page: Picture, place: Span): boolean {
  const patch = patchOf(page, place);
  allowance.spendOperators((patch.length / STEP) | 0);
  const isBlackAt = (shift: number): boolean => isBlackedOut({ ...patch, y: patch.y + shift * patch.height });
  return isBlackAt(0) && !BESIDE_BAR.every(isBlackAt);
}

export type Ink = 'print' | 'black' | 'blank';

/** What the image shows where its transcript has a word. */
export function inkUnder(page: Picture, span: Span): Ink {
  const patch = patchOf(page, span);
  allowance.spendOperators((patch.length / FINE_STEP) | 0);
  if (isBlackedOut(patch)) return 'black';
  return isBlank(patch) ? 'blank' : 'print';
}
