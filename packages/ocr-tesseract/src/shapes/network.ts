import { FEATURE_COUNT } from './features.ts';

export const INDIC_DIGITS = '٠١٢٣٤٥٦٧٨٩';
export const SIGNS = '،؛:.,-/%()•';

/** What a blob can be. `joined` is Arabic-Indic digits that touch; brackets are named as they look, not as they read. */
export const SHAPES: readonly string[] = [...INDIC_DIGITS, ...SIGNS, 'joined', 'western', 'latin', 'arabic'];

/** Each row of `weights` is what one input adds to the outputs; the last row is the bias. */
export interface Layer {
  weights: Float32Array;
  outputs: number;
}

const WIDTHS = [FEATURE_COUNT, 96, 64, SHAPES.length];

export const emptyNetwork = (): Layer[] =>
  WIDTHS.slice(1).map((outputs, index) => ({ weights: new Float32Array((WIDTHS[index]! + 1) * outputs), outputs }));

function apply({ weights, outputs }: Layer, input: Float32Array): Float32Array {
  const sums = weights.slice(input.length * outputs);
  for (let from = 0; from < input.length; from++) {
    const value = input[from]!;
    if (value === 0) continue;
    for (let to = 0, at = from * outputs; to < outputs; to++, at++) sums[to]! += value * weights[at]!;
  }
  return sums;
}

function softmax(sums: Float32Array): Float32Array {
  const highest = Math.max(...sums);
  const odds = sums.map((value) => Math.exp(value - highest));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** The input and what each layer makes of it. The last is the probability of each of `SHAPES`. */
export function activate(network: readonly Layer[], features: Float32Array): Float32Array[] {
  const values = [features];
  for (const layer of network) {
    const sums = apply(layer, values.at(-1)!);
    values.push(layer === network.at(-1) ? softmax(sums) : sums.map((value) => Math.max(0, value)));
  }
  return values;
}

/** Weights are stored as 16-bit integers, in steps of one over this. */
const STEPS = 4096;

export function encodeNetwork(network: readonly Layer[]): Buffer {
  const all = network.flatMap(({ weights }) => [...weights]);
  const bytes = Buffer.alloc(2 * all.length);
  for (const [index, weight] of all.entries()) bytes.writeInt16LE(Math.round(weight * STEPS), 2 * index);
  return bytes;
}

export function decodeNetwork(bytes: Buffer): Layer[] {
  const network = emptyNetwork();
  let index = 0;
  for (const { weights } of network) {
    for (let at = 0; at < weights.length; at++) weights[at] = bytes.readInt16LE(2 * index++) / STEPS;
  }
  return network;
}
