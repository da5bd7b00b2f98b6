import { PdfxError } from '@pdfx/core';
import { lazy } from '../../text/patterns.ts';
import type { Run } from '../tokens.ts';
import { STEPS, Step } from './chain.ts';
import { FEATURES_VERSION, featuresOf } from './features.ts';

export type TaggerLanguage = 'english' | 'french' | 'arabic';

/** Gives the scores of the steps at each token of a run. */
export type Tagger = (run: Run) => number[];

/** A weight is stored as a whole number of these, in one byte. */
export const WEIGHT_UNIT: number = 1 / 32;

export function taggerOf(weights: Int8Array): Tagger {
  return (run) => {
    const scores: number[] = [];
    for (let index = run.from; index < run.to; index++) {
      let starts = 0;
      let continues = 0;
      let follows = 0;
      for (const place of featuresOf(run, index)) {
        starts += weights[place * STEPS + Step.Starts]!;
        continues += weights[place * STEPS + Step.Continues]!;
        follows += weights[place * STEPS + Step.Follows]!;
      }
      scores.push(starts * WEIGHT_UNIT, continues * WEIGHT_UNIT, follows * WEIGHT_UNIT);
    }
    return scores;
  };
}

async function unpack(module: Promise<typeof import('#weights/english')>): Promise<Tagger> {
  const { version, weights } = (await module).default;
  if (version !== FEATURES_VERSION) {
    throw new PdfxError(
      'REDACTION_FAILED',
      `The name tagger needs weights of version ${FEATURES_VERSION}, not ${version}.`,
    );
  }
  return taggerOf(new Int8Array(Buffer.from(weights, 'base64')));
}

export const TAGGERS: Record<TaggerLanguage, () => Promise<Tagger>> = {
  english: lazy(() => unpack(import('#weights/english'))),
  french: lazy(() => unpack(import('#weights/french'))),
  arabic: lazy(() => unpack(import('#weights/arabic'))),
};
