import { areaOf, type Box, centerY, heightOf, overlapX, overlapY, sharedArea, sum, widthOf } from '@pdfx/core/internal';
import { between, count } from '../lists.ts';
import { MIN_BARS } from './artwork.ts';
import type { Survey } from './survey.ts';
import { misalignment } from './traits.ts';

/** The share of a shape that lies in a grid when it is part of it. */
const WITHIN = 0.8;
/** Ems. A smaller drawing is a tick or a bullet. */
const MIN_CURVE = 2.5;
/** A drawing that covers more of a grid than this is its frame. */
const FRAME_SHARE = 0.9;
/** Curves that cover this share of a grid make it a picture. */
const PICTURE_SHARE = 0.2;
const MIN_TICKS = 4;

/** The share of its places that a chart's labels leave empty, or of labels that line up with no other. */
const SPARSE = 0.2;
const MISALIGNED_LABELS = 0.3;
/** Ems from a bar to its label. */
const LABEL_REACH = 2;

const isSparse = ({ entries, rows, columns }: Survey): boolean =>
  entries.length < (1 - SPARSE) * rows.length * columns.length;

const shapesIn = (shapes: readonly Box[], box: Box): Box[] =>
  between(shapes, centerY, box.y0, box.y1).filter((shape) => sharedArea(box, shape) > WITHIN * areaOf(shape));

/** Curves and diagonals among the text. */
export function likeDrawing({ grid: { box }, size, artwork }: Survey): number {
  const curves = shapesIn(artwork.drawings, box).filter(
    (shape) =>
      Math.max(widthOf(shape), heightOf(shape)) > MIN_CURVE * size && areaOf(shape) < FRAME_SHARE * areaOf(box),
  );
  return Math.min(1, sum(curves, areaOf) / areaOf(box) / PICTURE_SHARE);
}

/** Bars show values by their length. A table with highlighted or blacked-out words has few empty cells. */
export function likeBars(survey: Survey): number {
  const { bars } = survey.artwork;
  const { box } = survey.grid;
  const crossing = count(bars, (bar) => Math.min(overlapX(box, bar), overlapY(box, bar)) > -LABEL_REACH * survey.size);
  return Number(crossing >= MIN_BARS && (isSparse(survey) || misalignment(survey) > MISALIGNED_LABELS));
}

/** Numbers down the left that fall in equal steps, with little beside them. */
export function likeAxis(survey: Survey): number {
  if (!isSparse(survey)) return 0;
  const ticks = survey.columns[0]!.filter((entry) => entry.value).map(({ text }) =>
    Number(text.replace(/[^\d.-]/g, '')),
  );
  const steps = ticks.slice(1).map((tick, above) => ticks[above]! - tick);
  const even = count(steps, (step, index) => step > 0 && Math.abs(step - (steps[index - 1] ?? 0)) < step / 100);
  return Number(even + 2 >= Math.max(MIN_TICKS, ticks.length / 2));
}
