// Trains the network that tells digits, signs and scripts apart, on made-up lines. docs/ocr.md has the command.
import { writeFileSync } from 'node:fs';
import { activate, emptyNetwork, encodeNetwork, type Layer } from '../src/shapes/network.ts';
import { loadFonts } from './fonts.ts';
import { between, pick, times } from './random.ts';
import { type Sample, sampleLine } from './samples.ts';

const ROUNDS = 30;
const LINES_A_ROUND = 1000;
const STEPS_A_ROUND = 60_000;
const FIRST_RATE = 0.005;

/** One step of gradient descent on the cross-entropy. Returns whether the network had the sample right. */
function learn(network: readonly Layer[], { features, shape }: Sample, rate: number): boolean {
  const values = activate(network, features);
  const probability = values.at(-1)![shape]!;
  // Little is left to learn from most samples, and skipping them halves the time.
  if (probability > 0.995) return true;
  let errors = values.at(-1)!.map((value, index) => value - (index === shape ? 1 : 0));
  for (let depth = network.length - 1; depth >= 0; depth--) {
    const { weights, outputs } = network[depth]!;
    const input = values[depth]!;
    const earlier = new Float32Array(input.length);
    for (let from = 0; from <= input.length; from++) {
      const step = rate * (from < input.length ? input[from]! : 1);
      if (step === 0) continue;
      let error = 0;
      for (let to = 0, at = from * outputs; to < outputs; to++, at++) {
        error += weights[at]! * errors[to]!;
        weights[at]! -= step * errors[to]!;
      }
      if (from < input.length) earlier[from] = error;
    }
    errors = earlier;
  }
  return probability > 0.5;
}

const fonts = loadFonts(process.argv[2]!);
const network = emptyNetwork();
for (const { weights, outputs } of network) {
  const bound = Math.sqrt((6 * outputs) / weights.length);
  weights.set(weights.map(() => between(-bound, bound)));
}

let samples: Sample[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const rate = FIRST_RATE * (1 - round / ROUNDS);
  const fresh = times(LINES_A_ROUND, () => sampleLine(fonts)).flat();
  const right = fresh.filter((sample) => learn(network, sample, rate)).length;
  console.log(`Round ${round + 1}: ${((100 * right) / fresh.length).toFixed(1)}% of ${fresh.length} new blobs right`);
  samples = samples.concat(fresh);
  for (let step = 0; step < STEPS_A_ROUND; step++) learn(network, pick(samples), rate);
}
writeFileSync('shapes.bin', encodeNetwork(network));
