// The second step: for each kind, a logistic regression that is drawn towards the one for all kinds together.
import { probability, SHARED_EVIDENCE } from '../src/provisions/neighbours.ts';

export interface Case {
  kind: number;
  evidence: number[];
  isRight: boolean;
}

const ROUNDS = 12;
const RATE = 0.25;
/** How hard a kind's weights are drawn to the shared ones. A rare kind has too few cases to go its own way. */
const PULL = 2;

function fit(cases: readonly Case[], prior: readonly number[], pull: number, free: number): number[] {
  const weights = [...prior];
  const squares = prior.map(() => 1);
  for (let round = 0; round < ROUNDS; round++) {
    for (let step = 0; step < cases.length; step++) {
      // A stride that mixes the contracts.
      const { evidence, isRight } = cases[(step * 7919 + round) % cases.length]!;
      const error = Number(isRight) - probability(weights, evidence);
      for (let at = 0; at < free; at++) {
        const gradient = error * evidence[at]! - (pull * (weights[at]! - prior[at]!)) / cases.length;
        squares[at]! += gradient * gradient;
        weights[at]! += (RATE * gradient) / Math.sqrt(squares[at]!);
      }
    }
  }
  return weights;
}

export function fitNeighbours(cases: readonly Case[], kinds: number): number[][] {
  const zeros = cases[0]!.evidence.map(() => 0);
  const shared = fit(cases, zeros, 0, SHARED_EVIDENCE);
  return Array.from({ length: kinds }, (_, kind) => {
    const own = cases.filter((other) => other.kind === kind);
    return fit(own, shared, PULL, zeros.length).map((weight) => Number(weight.toFixed(2)));
  });
}
