import { boundsOf, centerX } from '@pdfx/core';
import type { Engine } from '../engine/engine.ts';
import type { Blob } from '../image/blobs.ts';
import type { Grey } from '../image/grey.ts';
import type { InkLine } from '../lines/measure.ts';
import { cutStrip, type Framing } from '../lines/strip.ts';
import { best, sum } from '../statistics.ts';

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
export type Read = (line: InkLine, blobs: readonly Blob[], language: string) => Word[];

const LATIN: Framing = { height: 36, above: 0.35, below: 0.25, stretch: 1 };
const ARABIC: Framing = { height: 48, above: 0.45, below: 0.35, stretch: 1 };
const FRAMINGS: Record<string, Framing> = { eng: LATIN, fra: LATIN, ara: ARABIC };

export const framingFor = (language: string): Framing => FRAMINGS[language] ?? ARABIC;

export function toWord(text: string, confidence: number, blobs: Blob[]): Word {
  const { x0, x1 } = boundsOf(blobs);
  return { text, confidence, blobs, x0, x1 };
}

export function createRead(engine: Engine, page: Grey): Read {
  return (line, blobs, language) => {
    if (blobs.length === 0) return [];
    const strip = cutStrip(page, line, blobs, framingFor(language));
    const found = engine.readLine(strip, language).map(({ text, confidence, x0, x1 }) => {
      return { text, confidence, x0: strip.pageColumn(x0), x1: strip.pageColumn(x1), blobs: [] as Blob[] };
    });
    for (const blob of blobs) {
      const x = centerX(blob);
      // The engine's boxes can overlap; the narrower one is then the truer.
      best(found, ({ x0, x1 }) => Math.min(0, x - x0, x1 - x) - 1e-4 * (x1 - x0))?.blobs.push(blob);
    }
    return found
      .filter((word) => word.blobs.length > 0)
      .map((word) => toWord(word.text, word.confidence, word.blobs))
      .sort((a, b) => a.x0 + a.x1 - b.x0 - b.x1);
  };
}

/** The mean confidence, by the width that each word covers. */
export const confidenceOf = (words: readonly Pick<Word, 'x0' | 'x1' | 'confidence'>[]): number =>
  sum(words, (word) => word.confidence * (word.x1 - word.x0)) / (sum(words, (word) => word.x1 - word.x0) || 1);
