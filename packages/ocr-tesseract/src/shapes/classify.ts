import { readFileSync } from 'node:fs';
import { sum } from '@pdfx/core/internal';
import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import { best } from '../statistics.ts';
import { describe } from './features.ts';
import { activate, decodeNetwork, INDIC_DIGITS, type Layer, SHAPES, SIGNS } from './network.ts';

export interface Guess {
  /** How likely the blob is to be Arabic letters, from 0 to 1. */
  arabic: number;
  /** The one Arabic-Indic digit or sign that it is, unless it is hardly any. */
  figure: { text: string; probability: number } | undefined;
}

const FIGURES = [...INDIC_DIGITS, ...SIGNS];
const MIN_PROBABILITY = 0.1;

let network: Layer[] | undefined;

/** `ruledOut` are shapes that it is known not to be. */
export function classify(line: InkLine, blob: Blob, ruledOut: readonly string[] = []): Guess {
  network ??= decodeNetwork(readFileSync(new URL('../shapes.bin', import.meta.url)));
  const probabilities = activate(network, describe(line, blob)).at(-1)!;
  const left = sum(SHAPES, (shape) => (ruledOut.includes(shape) ? 0 : probabilities[SHAPES.indexOf(shape)]!));
  const of = (shape: string): number => probabilities[SHAPES.indexOf(shape)]! / left;
  const text = best(FIGURES, of)!;
  return { arabic: of('arabic'), figure: of(text) >= MIN_PROBABILITY ? { text, probability: of(text) } : undefined };
}
