import type { Contract } from '../text/contract.ts';
import type { Sentence } from '../text/sentences.ts';
import { BUCKET_BITS, type Features, featureMaker, weightOf } from './features.ts';
import { probability, Scores } from './neighbours.ts';

/** The model as `train/` writes it. */
export interface StoredModel {
  version: number;
  kinds: string[];
  /** The score of a sentence with no words. */
  bias: number;
  /** What one step of a stored weight is worth. */
  step: number;
  /** Base64. For each bucket that has weights, how far it is from the last and how many it has; then a kind and a weight for each. */
  weights: string;
  /** For each kind, the weights of the second step. */
  neighbours: number[][];
}

export interface Hit {
  sentence: Sentence;
  kind: string;
  confidence: number;
}

/** Logistic regression on hashed words, for each kind of provision; then a second on the scores around a sentence. */
export class Model {
  readonly #stored: StoredModel;
  readonly #bytes: Int8Array;
  /** Where each bucket's count stands in the bytes, or 0. */
  readonly #offsets = new Int32Array(2 ** BUCKET_BITS);

  constructor(stored: StoredModel) {
    this.#stored = stored;
    const binary = atob(stored.weights);
    const bytes = new Int8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    for (let at = 0, bucket = 0; at < bytes.length; at += 2 + 2 * bytes[at + 1]!) {
      bucket += bytes[at]!;
      this.#offsets[bucket] = at + 1;
    }
    this.#bytes = bytes;
  }

  #add(scores: Float32Array, row: number, buckets: Int32Array): void {
    const [bytes, offsets] = [this.#bytes, this.#offsets];
    const scale = this.#stored.step * weightOf(buckets);
    for (let i = 0; i < buckets.length; i++) {
      const start = offsets[buckets[i]!]!;
      if (start === 0) continue;
      for (let at = start + 1, end = at + 2 * bytes[start]!; at < end; at += 2)
        scores[row + bytes[at]!]! += scale * bytes[at + 1]!;
    }
  }

  /** The first step. */
  score(sentences: readonly Sentence[], features: readonly Features[]): Scores {
    const { bias, kinds } = this.#stored;
    const scores = new Float32Array(sentences.length * kinds.length).fill(bias);
    for (const [place, { words, context }] of features.entries()) {
      this.#add(scores, place * kinds.length, words);
      this.#add(scores, place * kinds.length, context);
    }
    return new Scores(sentences, scores, kinds.length);
  }

  classify(contract: Contract, sentences: readonly Sentence[]): Hit[] {
    const { kinds, neighbours } = this.#stored;
    const features = sentences.map(featureMaker(contract));
    return Array.from(this.score(sentences, features).candidates(), ({ place, kind, evidence }) => ({
      sentence: sentences[place]!,
      kind: kinds[kind]!,
      confidence: probability(neighbours[kind]!, evidence),
    }));
  }
}
