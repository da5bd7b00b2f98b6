// The second step of the model: what a sentence's scores mean beside those of the sentences around it.
import type { Sentence } from '../text/sentences.ts';

/** Scores below this all mean "no", and how far below says nothing. */
const FLOOR = -6;
/** A sentence that scores less is not looked at again. */
const CANDIDATE = -4;
/** How many pieces of evidence mean the same for every kind. */
export const SHARED_EVIDENCE = 18;

export interface Candidate {
  place: number;
  kind: number;
  evidence: number[];
}

const lift = (score: number): number => Math.max(0, score - FLOOR) / -FLOOR;

/** The first step's scores for a whole contract: a row of kinds for each sentence. */
export class Scores {
  readonly #sentences: readonly Sentence[];
  readonly #scores: Float32Array;
  readonly #kinds: number;
  readonly #best: Float32Array;
  /** For each kind, how many sentences are likely to be of it. */
  readonly #counts: Int32Array;

  constructor(sentences: readonly Sentence[], scores: Float32Array, kinds: number) {
    this.#sentences = sentences;
    this.#scores = scores;
    this.#kinds = kinds;
    this.#best = new Float32Array(kinds).fill(FLOOR);
    this.#counts = new Int32Array(kinds);
    for (let at = 0; at < scores.length; at++) if (scores[at]! > 0) this.#counts[at % kinds]!++;
    for (let at = 0; at < scores.length; at++) this.#best[at % kinds] = Math.max(this.#best[at % kinds]!, scores[at]!);
  }

  *candidates(): Generator<Candidate> {
    for (let at = 0; at < this.#scores.length; at++) {
      if (this.#scores[at]! < CANDIDATE) continue;
      const [place, kind] = [Math.floor(at / this.#kinds), at % this.#kinds];
      yield { place, kind, evidence: this.#evidence(place, kind) };
    }
  }

  #at(place: number, kind: number): number {
    return this.#scores[place * this.#kinds + kind] ?? FLOOR;
  }

  /** What every kind is judged by, and then the sentence's score for each kind, since some go together. */
  #evidence(place: number, kind: number): number[] {
    const sentence = this.#sentences[place]!;
    const own = this.#at(place, kind);
    const best = this.#best[kind]!;
    const near = (step: number, sameParagraph: boolean): number => {
      const other = this.#sentences[place + step];
      return other && (other.at.block === sentence.at.block) === sameParagraph ? lift(this.#at(place + step, kind)) : 0;
    };
    const evidence = [
      1,
      lift(own),
      Math.max(0, own) / -FLOOR,
      lift(best),
      Number(own === best),
      lift(own - best),
      near(-1, true),
      near(1, true),
      near(-1, false),
      near(1, false),
      Math.max(near(-2, true), near(2, true), near(-2, false), near(2, false)),
      Math.max(
        ...[-3, -2, -1, 1, 2, 3].map((step) =>
          this.#sentences[place + step]?.clause === sentence.clause ? lift(this.#at(place + step, kind)) : 0,
        ),
      ),
      Math.log1p(this.#counts[kind]!),
      Number(sentence.leadIn !== undefined),
      (Math.max(...this.#scores.subarray(place * this.#kinds, (place + 1) * this.#kinds)) - own) / -FLOOR,
      Math.log(sentence.text.length / 300),
      Math.log(this.#sentences.length / 300),
      Number(sentence.clause?.schedule !== undefined),
    ];
    for (let other = 0; other < this.#kinds; other++) evidence.push(lift(this.#at(place, other)));
    return evidence;
  }
}

export const probability = (weights: ArrayLike<number>, evidence: readonly number[]): number =>
  1 / (1 + Math.exp(-evidence.reduce((sum, value, at) => sum + value * weights[at]!, 0)));
