import { areaOf, type Box, centerY, heightOf, overlapX, overlapY, sharedArea, sum, widthOf } from '@pdfx/core/internal';
import { between, count } from '../lists.ts';
import { isYear } from '../text/tokens.ts';
import { MIN_BARS } from './artwork.ts';
import type { Entry, Survey } from './survey.ts';
import { isRuledThroughout, misalignment } from './traits.ts';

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

/** Whether the values go `up` or down in equal steps. Years do so in tables too. */
function areTicks(entries: readonly Entry[], up: boolean): boolean {
  const figures = entries.filter(({ value, text }) => value && !isYear(text));
  const ticks = figures.map(({ text }) => Number(text.replace('−', '-').replace(/[^\d.-]/g, '')));
  const steps = ticks.slice(1).map((tick, before) => (up ? tick - ticks[before]! : ticks[before]! - tick));
  const even = count(steps, (step, index) => step > 0 && Math.abs(step - (steps[index - 1] ?? 0)) < step / 100);
  return even + 2 >= Math.max(MIN_TICKS, ticks.length / 2);
}

/** Ticks that fall down a side or rise from 0 along the foot, with little beside them; or nothing but two such sides. */
export function likeAxis(survey: Survey): boolean {
  const { columns, rows, grid } = survey;
  const sides = count([columns[0]!, columns.at(-1)!], (column) => areTicks(column, false));
  if (sides === 2 && !grid.walled && rows[0]!.every(({ value }) => value)) return true;
  const foot = rows.at(-1)!;
  const hasFoot = /^\D?0(?:[.,]0+)?%?$/.test(foot[0]!.text) && areTicks(foot, true);
  return (sides > 0 && isSparse(survey)) || (hasFoot && (isSparse(survey) || !isRuledThroughout(survey)));
}

/** A table names its rows or its columns, and the labels of bars and points stand scattered. */
export const likeDataLabels = (survey: Survey): boolean =>
  isSparse(survey) && survey.entries.every(({ value }) => value) && !isRuledThroughout(survey);
