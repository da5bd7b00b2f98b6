import type { StoredModel } from './traineddata.ts';

/** A line network without its dictionary. */
export type Weights = Pick<StoredModel, 'layers' | 'characters'>;

/** Our own file of a network: a line of JSON with all but the weights, then those of each matrix as bytes. */
export function encodeWeights({ layers, characters }: Weights): Buffer {
  const header = JSON.stringify({ layers, characters }, (key, value) => (key === 'weights' ? undefined : value));
  const matrices = layers.flatMap((layer) => layer.matrices);
  return Buffer.concat([Buffer.from(`${header}\n`), ...matrices.map(({ weights }) => Buffer.from(weights))]);
}

export function decodeWeights(bytes: Buffer): Weights {
  let at = bytes.indexOf('\n') + 1;
  const network: Weights = JSON.parse(bytes.toString('utf8', 0, at));
  for (const matrix of network.layers.flatMap((layer) => layer.matrices)) {
    matrix.weights = new Int8Array(bytes.buffer, bytes.byteOffset + at, (matrix.inputs + 1) * matrix.scales.length);
    at += matrix.weights.length;
  }
  return network;
}
