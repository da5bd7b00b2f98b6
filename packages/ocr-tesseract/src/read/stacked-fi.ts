import { centerX, centerY, widthOf } from '@pdfx/core/internal';
import type { InkLine } from '../lines/measure.ts';
import { best } from '../statistics.ts';
import { toWord, type Word } from './words.ts';

/** The model reads it as a letter or a sign or two, less surely than this. */
const READING = { length: 3, confidence: 70 };
/** In ascents. */
const WIDTH = { least: 0.7, most: 2 };

/** Many typefaces draw the commonest word, في, as one shape with a dot over it and two under it, which the model never saw. */
export function asStackedFi(word: Word, { ascent, blobs }: InkLine): Word | undefined {
  if (word.confidence >= READING.confidence || word.text.length > READING.length) return undefined;
  const body = best(word.blobs, ({ area }) => area)!;
  if (widthOf(body) < WIDTH.least * ascent || widthOf(body) > WIDTH.most * ascent) return undefined;
  // Its dots may have been taken for stops.
  const dots = blobs.filter((blob) => blob.area < body.area / 3 && centerX(blob) > body.x0 && centerX(blob) < body.x1);
  const over = dots.filter((dot) => centerY(dot) < centerY(body));
  const isFi = over.length === 1 && dots.length > 1 && dots.length <= 3;
  return isFi ? toWord('في', READING.confidence, [body, ...dots]) : undefined;
}
