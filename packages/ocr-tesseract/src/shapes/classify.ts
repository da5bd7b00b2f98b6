import { readFileSync } from 'node:fs';
import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import { best } from '../statistics.ts';
import { describe } from './features.ts';
import { activate, decodeNetwork, INDIC_DIGITS, type Layer, SHAPES, SIGNS } from './network.ts';

/** How likely a blob is to be each kind of thing, from 0 to 1. */
export interface Guess {
  blob: Blob;
  arabic: number;
  latin: number;
  western: number;
  indic: number;
  sign: number;
  /** The likeliest Arabic-Indic digit, or `joined`, and the likeliest sign. */
  bestDigit: Choice;
  bestSign: Choice;
}

interface Choice {
  text: string;
  probability: number;
}

let network: Layer[] | undefined;

export function classify(line: InkLine, blob: Blob): Guess {
  network ??= decodeNetwork(readFileSync(new URL('../shapes.bin', import.meta.url)));
  const probabilities = activate(network, describe(line, blob)).at(-1)!;
  const of = (shape: string): number => probabilities[SHAPES.indexOf(shape)]!;
  const total = (shapes: readonly string[]): number => shapes.reduce((sum, shape) => sum + of(shape), 0);
  const choose = (shapes: readonly string[]): Choice => {
    const text = best(shapes, of)!;
    return { text, probability: of(text) / total(shapes) };
  };
  const digits = [...INDIC_DIGITS, 'joined'];
  return {
    blob,
    arabic: of('arabic'),
    latin: of('latin'),
    western: of('western'),
    indic: total(digits),
    sign: total([...SIGNS]),
    bestDigit: choose(digits),
    bestSign: choose([...SIGNS]),
  };
}
