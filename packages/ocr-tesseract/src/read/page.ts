import { type OcrReading, type PageImage, widthOf } from '@pdfx/core';
import type { Engine } from '../engine/engine.ts';
import { BUILT_IN_LANGUAGES } from '../engine/models.ts';
import { upsideDown } from '../image/grey.ts';
import { prepareSheet, type Sheet, turnOver } from '../image/sheet.ts';
import { findLines } from '../lines/find-lines.ts';
import { type InkLine, measureLine } from '../lines/measure.ts';
import { best } from '../statistics.ts';
import { toReading } from './reading.ts';
import { confidenceOf, createRead, type Read } from './words.ts';

const SURE = 75;

export const linesOf = (sheet: Sheet): InkLine[] => findLines(sheet.blobs, sheet.letter).map(measureLine);

function probe(read: Read, lines: readonly InkLine[], language: string): number {
  const longest = lines.toSorted((a, b) => widthOf(b) / b.ascent - widthOf(a) / a.ascent).slice(0, 3);
  return confidenceOf(longest.flatMap((line) => read(line, line.blobs.slice(0, 25), language)));
}

export function readImage(engine: Engine, image: PageImage, given: readonly string[]): OcrReading {
  const languages = given.length > 0 ? given : BUILT_IN_LANGUAGES;
  let sheet = prepareSheet(image);
  let lines = linesOf(sheet);
  const rank = (by: Engine): [string, number][] =>
    languages
      .map((each): [string, number] => [each, probe(createRead(by, sheet.image), lines, each)])
      .sort((a, b) => b[1] - a[1]);
  let ranked = rank(engine);
  if (ranked[0]![1] < SURE) {
    const turned = rank({ readLine: (strip, language) => engine.readLine(upsideDown(strip), language) });
    if (turned[0]![1] > ranked[0]![1] + 10) {
      sheet = turnOver(sheet);
      lines = linesOf(sheet);
      ranked = turned;
    }
  }
  const read = createRead(engine, sheet.image);
  const main = ranked[0]![0];
  const other = ranked.find(([language]) => (language === 'ara') !== (main === 'ara'))?.[0];
  const results = lines.map((line) => {
    const words = read(line, line.blobs, main);
    if (!other || confidenceOf(words) > 50) return { line, words };
    return { line, words: best([words, read(line, line.blobs, other)], confidenceOf)! };
  });
  return toReading(
    sheet,
    results.filter(({ words }) => confidenceOf(words) > 30),
    image.dpi,
  );
}
