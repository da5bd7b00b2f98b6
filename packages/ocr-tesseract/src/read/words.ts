import { boundsOf, centerX, overlapX, sum } from '@pdfx/core/internal';
import type { Engine, EngineWord } from '../engine/recogniser.ts';
import type { Blob } from '../image/blobs.ts';
import type { Grey } from '../image/grey.ts';
import type { InkLine } from '../lines/measure.ts';
import { cutStrip, type Framing } from '../lines/strip.ts';
import { memoize } from '../memoize.ts';
import { best } from '../statistics.ts';
import { partAtGaps } from './word-gaps.ts';

/** A word with the ink that it was read from. */
export interface Word {
  text: string;
  confidence: number;
  blobs: Blob[];
  x0: number;
  x1: number;
}

export interface ReadLine {
  line: InkLine;
  /** From left to right. */
  words: Word[];
}

/** Reads some or all of a line's blobs with one model. */
export type Read = (line: InkLine, blobs: readonly Blob[], language: string, characters?: string) => Word[];

/** The same, with the models already chosen. */
export type ReadPart = (line: InkLine, blobs: readonly Blob[]) => Word[];

/** A word that is read with less confidence than this may be in another language or script. */
export const WEAK_WORD = 70;

/** The heights are those that the models take in. Generous margins read best, and shorten the strips. */
export const LATIN: Framing = { height: 36, above: 1.35, below: 0.55, ink: 0.22 };
export const ARABIC: Framing = { height: 48, above: 1.45, below: 0.72, ink: 0.16 };
const FRAMINGS: Record<string, Framing> = { eng: LATIN, fra: LATIN, ara: ARABIC };

const framingFor = (language: string): Framing => FRAMINGS[language] ?? ARABIC;

export function toWord(text: string, confidence: number, blobs: Blob[]): Word {
  const { x0, x1 } = boundsOf(blobs);
  return { text, confidence, blobs, x0, x1 };
}

/** Shares the blobs, from left to right, between the words. The engine's boxes are rough, and can reach over other words. */
function shareOut(blobs: readonly Blob[], found: readonly EngineWord[]): Word[] {
  const stretches: { word: EngineWord; blobs: Blob[] }[] = [];
  for (const blob of blobs.toSorted((a, b) => centerX(a) - centerX(b))) {
    const x = centerX(blob);
    // Of two boxes that hold a blob, the narrower is the truer.
    const word = best(found, ({ x0, x1 }) => Math.min(0, x - x0, x1 - x) - 1e-4 * (x1 - x0))!;
    if (stretches.at(-1)?.word === word) stretches.at(-1)!.blobs.push(blob);
    else stretches.push({ word, blobs: [blob] });
  }
  const main = (word: EngineWord) =>
    best(
      stretches.filter((each) => each.word === word),
      (each) => sum(each.blobs, (blob) => blob.area),
    );
  const homes = stretches.filter((each) => main(each.word) === each);
  for (const stray of stretches.filter((each) => !homes.includes(each))) {
    const box = boundsOf(stray.blobs);
    best(homes, (home) => overlapX(boundsOf(home.blobs), box))!.blobs.push(...stray.blobs);
  }
  return homes.map(({ word, blobs: own }) => toWord(word.text, word.confidence, own));
}

export function createRead(engine: Engine, page: Grey): Read {
  const read: Read = (line, blobs, language, characters = '') => {
    if (blobs.length === 0) return [];
    const strip = cutStrip(page, line, blobs, framingFor(language));
    const found = engine
      .readLine(strip, language, characters)
      .map((word) => ({ ...word, x0: strip.pageColumn(word.x0), x1: strip.pageColumn(word.x1) }));
    if (found.length === 0) return [];
    return shareOut(blobs, language === 'ara' ? partAtGaps(found, blobs, line.ascent) : found);
  };
  // The lines that are probed for their language are not read twice.
  const readings = memoize((_: readonly Blob[]) => new Map<string, Word[]>());
  return (line, blobs, language, characters) => {
    if (characters) return read(line, blobs, language, characters);
    const known = readings(blobs);
    if (!known.has(language)) known.set(language, read(line, blobs, language));
    return known.get(language)!;
  };
}

/** The mean confidence, by the width that each word covers. */
export const confidenceOf = (words: readonly Pick<Word, 'x0' | 'x1' | 'confidence'>[]): number =>
  sum(words, (word) => word.confidence * (word.x1 - word.x0)) / (sum(words, (word) => word.x1 - word.x0) || 1);
