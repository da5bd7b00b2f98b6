import type { OcrReading, PageImage } from '@pdfx/core';
import type { Engine } from '../engine/recogniser.ts';
import { MIN_LETTER_HEIGHT } from '../image/blobs.ts';
import { prepareSheet, type Sheet, turnOver } from '../image/sheet.ts';
import { findLines } from '../lines/find-lines.ts';
import { alignHanging } from '../lines/hanging.ts';
import { joinPieces } from '../lines/join.ts';
import { type InkLine, measureLine, withoutSpecks } from '../lines/measure.ts';
import { splitAtColumns, splitStacked } from '../lines/split.ts';
import { withBlanks } from './blanks.ts';
import { withoutJunk } from './junk.ts';
import { mendLetteredLists } from './lettered-lists.ts';
import { createLineReader, type LineReader, probeLines } from './line-reader.ts';
import { toReading } from './reading.ts';
import { confidenceOf, createRead } from './words.ts';

/** Facing pages come one after the other, which tells layout that their lines do not run on. */
function linesOf({ blobs, letter, rules, fold = -1 }: Sheet): InkLine[] {
  const verticalRules = rules.filter((rule) => !rule.horizontal);
  return joinPieces(findLines(blobs, letter).map(measureLine))
    .flatMap((line) => splitAtColumns(line, verticalRules))
    .flatMap((line) => splitStacked(line, letter))
    .filter((line) => line.ascent >= MIN_LETTER_HEIGHT)
    .map(withoutSpecks)
    .map(alignHanging)
    .sort((a, b) => Number(a.x0 > fold) - Number(b.x0 > fold));
}

/** A sheet one way up, and how well a few of its lines read that way. */
interface Attempt {
  sheet: Sheet;
  lines: InkLine[];
  reader: LineReader;
  confidence: number;
}

/** Text that reads with this confidence is the right way up. */
const UPRIGHT = 72;
/** Most pages are the right way up, so the other way must read this much better. */
const TURN_MARGIN = 10;

function attempt(engine: Engine, sheet: Sheet, languages: readonly string[]): Attempt {
  const lines = linesOf(sheet);
  const reader = createLineReader(createRead(engine, sheet.image), lines, languages);
  return { sheet, lines, reader, confidence: confidenceOf(probeLines(lines).flatMap(reader)) };
}

function rightWayUp(engine: Engine, sheet: Sheet, languages: readonly string[]): Attempt {
  const first = attempt(engine, sheet, languages);
  if (first.confidence >= UPRIGHT || first.lines.length === 0) return first;
  const second = attempt(engine, turnOver(sheet), languages);
  return second.confidence > first.confidence + TURN_MARGIN ? second : first;
}

/** In pixels: letters lower than the first lose their dots and run together; the second is ample. */
const LETTER = { min: 11, wanted: 20 };
/** Fewer blobs than this are dirt on a blank page, not small print. */
const MIN_SMALL_PRINT = 40;

/** The page's text, or the factor by which it should be drawn larger, if `mayZoom` and its print is small. */
export function readImage(
  engine: Engine,
  image: PageImage,
  languages: readonly string[],
  mayZoom: boolean,
): OcrReading | { zoom: number } {
  const prepared = prepareSheet(image);
  const { letter, blobs } = prepared;
  if (mayZoom && letter < LETTER.min && blobs.length >= MIN_SMALL_PRINT) return { zoom: LETTER.wanted / letter };
  const { sheet, lines, reader } = rightWayUp(engine, prepared, languages);
  const { kept, ...verdict } = withoutJunk(lines.map((line) => ({ line, words: reader(line) })));
  mendLetteredLists(kept);
  const whole = withBlanks(kept, sheet.rules);
  return { ...toReading({ ...sheet, rules: whole.rules }, whole.lines, image.dpi), ...verdict };
}
