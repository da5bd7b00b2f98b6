import { chancesOf, STEPS, Step } from '../src/names/tagger/chain.ts';
import { FEATURE_PLACES } from '../src/names/tagger/features.ts';
import { WEIGHT_UNIT } from '../src/names/tagger/tagger.ts';
import type { Random } from './random.ts';

/** A run: the places of each token's features, and whether the token is in a name. */
export interface Example {
  features: Int32Array[];
  inName: boolean[];
}

const EPOCHS = 6;
/** The weights after each of the last epochs are averaged, which evens out the luck of the order. */
const AVERAGED_EPOCHS = 4;
const LEARNING_RATE = 0.1;
/** Keeps the first steps of a rare feature small, so that one example cannot make it decisive. */
const INITIAL_SQUARES = 0.5;
/** Each use of a weight pulls it towards 0 by this share. */
const DECAY = 0.001;
/** While training, a fourth weight serves both steps into a name, so that each learns from the other's examples. */
const SHARED = STEPS;
const WIDTH = STEPS + 1;

function scoresOf(weights: Float32Array, { features }: Example): Float64Array {
  const scores = new Float64Array(features.length * STEPS);
  features.forEach((places, token) => {
    let [starts, continues, follows, shared] = [0, 0, 0, 0];
    for (const place of places) {
      starts += weights[place * WIDTH + Step.Starts]!;
      continues += weights[place * WIDTH + Step.Continues]!;
      follows += weights[place * WIDTH + Step.Follows]!;
      shared += weights[place * WIDTH + SHARED]!;
    }
    scores.set([starts + shared, continues + shared, follows], token * STEPS);
  });
  return scores;
}

/** Maximises the likelihood of the examples by AdaGrad, and rounds the weights to bytes. */
export function fit(examples: readonly Example[], random: Random): Int8Array {
  const weights = new Float32Array(FEATURE_PLACES * WIDTH);
  const mean = new Float32Array(weights.length);
  const squares = new Float32Array(weights.length).fill(INITIAL_SQUARES);
  const descend = (places: Int32Array, step: number, error: number): void => {
    // Most tokens are soon beyond doubt, and skipping them is most of the speed.
    if (Math.abs(error) < DECAY) return;
    for (const place of places) {
      const at = place * WIDTH + step;
      const gradient = error + DECAY * weights[at]!;
      squares[at]! += gradient * gradient;
      weights[at]! -= (LEARNING_RATE * gradient) / Math.sqrt(squares[at]!);
    }
  };
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of random.shuffled(examples)) {
      const errors = chancesOf(scoresOf(weights, example));
      example.features.forEach((places, token) => {
        const [at, isIn, wasIn] = [token * STEPS, example.inName[token], example.inName[token - 1]];
        if (isIn) errors[at + (wasIn ? Step.Continues : Step.Starts)]!--;
        else if (wasIn) errors[at + Step.Follows]!--;
        for (let step = 0; step < STEPS; step++) descend(places, step, errors[at + step]!);
        descend(places, SHARED, errors[at + Step.Starts]! + errors[at + Step.Continues]!);
      });
    }
    if (epoch < EPOCHS - AVERAGED_EPOCHS) continue;
    for (let at = 0; at < weights.length; at++) mean[at]! += weights[at]! / AVERAGED_EPOCHS;
  }
  return Int8Array.from({ length: FEATURE_PLACES * STEPS }, (_, at) => {
    const [first, step] = [Math.floor(at / STEPS) * WIDTH, at % STEPS];
    const weight = mean[first + step]! + (step === Step.Follows ? 0 : mean[first + SHARED]!);
    return Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_UNIT)));
  });
}
