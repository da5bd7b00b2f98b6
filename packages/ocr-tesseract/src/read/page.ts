import { type OcrReading, type PageImage, widthOf } from '@pdfx/core';
import type { Engine } from '../engine/engine.ts';
import { prepareSheet, type Sheet, turnOver } from '../image/sheet.ts';
import { findLines } from '../lines/find-lines.ts';
import { type InkLine, measureLine } from '../lines/measure.ts';
import { withoutJunk } from './junk.ts';
import { createLineReader, type LineReader } from './line-reader.ts';
import { toReading } from './reading.ts';
import { confidenceOf, createRead } from './words.ts';

export const linesOf = (sheet: Sheet): InkLine[] => findLines(sheet.blobs, sheet.letter).map(measureLine);

/** A sheet one way up, and how well a few of its lines read that way. */
interface Attempt {
  sheet: Sheet;
  lines: InkLine[];
  reader: LineReader;
  confidence: number;
}

const PROBED_LINES = 3;
/** Text that reads with this confidence is the right way up. */
const UPRIGHT = 72;
/** Most pages are the right way up, so the other way must read this much better. */
const TURN_MARGIN = 10;

function attempt(engine: Engine, sheet: Sheet, languages: readonly string[]): Attempt {
  const lines = linesOf(sheet);
  const longest = lines.toSorted((a, b) => widthOf(b) - widthOf(a)).slice(0, 4 * PROBED_LINES);
  const probed = longest.filter((_, index) => index % Math.ceil(longest.length / PROBED_LINES) === 0);
  const reader = createLineReader(createRead(engine, sheet.image), lines, languages);
  return { sheet, lines, reader, confidence: confidenceOf(probed.flatMap(reader)) };
}

function rightWayUp(engine: Engine, sheet: Sheet, languages: readonly string[]): Attempt {
  const first = attempt(engine, sheet, languages);
  if (first.confidence >= UPRIGHT || first.lines.length === 0) return first;
  const second = attempt(engine, turnOver(sheet), languages);
  return second.confidence > first.confidence + TURN_MARGIN ? second : first;
}

export function readImage(engine: Engine, image: PageImage, languages: readonly string[]): OcrReading {
  const { sheet, lines, reader } = rightWayUp(engine, prepareSheet(image), languages);
  const { kept, confidence } = withoutJunk(lines.map((line) => ({ line, words: reader(line) })));
  return { ...toReading(sheet, kept, image.dpi), confidence };
}
