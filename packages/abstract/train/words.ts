// The first step: a logistic regression for each kind, by AdaGrad.
import { BUCKET_BITS, type Features, weightOf } from '../src/provisions/features.ts';
import type { StoredModel } from '../src/provisions/model.ts';
import { CAPTIONED, type Example } from './examples.ts';

const EPOCHS = 3;
/** The weights are the mean of this many runs, each in another order. */
const RUNS = 3;
const RATE = 1.5;
/** Added to the sum of squared gradients, so that a rare feature's first steps are small. */
const DAMPING = 0.5;
const POSITIVE_WEIGHT = 3;
/** A smaller weight is not stored. */
const LEAST_WEIGHT = 0.15;
const BIAS = -6;
/** An error this small changes nothing, and passing it over makes training ten times as fast. */
const LEAST_ERROR = 0.003;
const MAX_BYTE = 127;

export type WordModel = Pick<StoredModel, 'bias' | 'step' | 'weights'>;

/** The same order on every run. */
function shuffled<T>(items: readonly T[], seed: number): T[] {
  const keyOf = (place: number): number => Math.imul((place + 1) ^ (seed << 20), 0x9e3779b1) >>> 0;
  return [...items.keys()].sort((a, b) => keyOf(a) - keyOf(b)).map((place) => items[place]!);
}

function pack(weights: Float32Array, kinds: number): Pick<WordModel, 'step' | 'weights'> {
  const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / MAX_BYTE;
  const bytes: number[] = [];
  let last = 0;
  for (let bucket = 0; bucket < 2 ** BUCKET_BITS; bucket++) {
    const kept: number[] = [];
    for (let kind = 0; kind < kinds; kind++) {
      const weight = weights[bucket * kinds + kind]!;
      if (Math.abs(weight) >= LEAST_WEIGHT) kept.push(kind, Math.round(weight / step));
    }
    if (kept.length === 0 && bucket - last < MAX_BYTE) continue;
    bytes.push(bucket - last, kept.length / 2, ...kept);
    last = bucket;
  }
  return { step, weights: Buffer.from(new Int8Array(bytes).buffer).toString('base64') };
}

function fitOnce(examples: readonly Example[], kinds: readonly string[], run: number): Float32Array {
  const count = kinds.length;
  const weights = new Float32Array(2 ** BUCKET_BITS * count);
  const squares = new Float32Array(weights.length).fill(DAMPING);
  const scores = new Float32Array(count);

  function add(buckets: Int32Array): void {
    const value = weightOf(buckets);
    for (const bucket of buckets)
      for (let kind = 0; kind < count; kind++) scores[kind]! += value * weights[bucket * count + kind]!;
  }

  function correct(buckets: Int32Array, kind: number, error: number): void {
    const gradient = error * weightOf(buckets);
    for (const bucket of buckets) {
      const at = bucket * count + kind;
      squares[at]! += gradient * gradient;
      weights[at]! += (RATE * gradient) / Math.sqrt(squares[at]!);
    }
  }

  function learn({ words, context }: Features, labels: Set<string>): void {
    scores.fill(BIAS);
    add(words);
    add(context);
    for (const [kind, name] of kinds.entries()) {
      const chance = 1 / (1 + Math.exp(-scores[kind]!));
      const error = labels.has(name) ? POSITIVE_WEIGHT * (1 - chance) : -chance;
      if (Math.abs(error) < LEAST_ERROR) continue;
      correct(words, kind, error);
      // A kind whose labels are the captions must be learnt without them.
      if (!CAPTIONED.has(name)) correct(context, kind, error);
    }
  }

  const all = examples.flatMap(({ features, labels }) =>
    features.map((own, place) => ({ own, labels: labels[place]! })),
  );
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const { own, labels } of shuffled(all, run * EPOCHS + epoch)) learn(own, labels);
  return weights;
}

export function fitWords(examples: readonly Example[], kinds: readonly string[]): WordModel {
  const mean = new Float32Array(2 ** BUCKET_BITS * kinds.length);
  for (let run = 0; run < RUNS; run++) {
    const weights = fitOnce(examples, kinds, run);
    for (let at = 0; at < mean.length; at++) mean[at]! += weights[at]! / RUNS;
  }
  return { bias: BIAS, ...pack(mean, kinds.length) };
}
