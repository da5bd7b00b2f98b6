import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { chancesOf, STEPS, Step } from '../src/names/tagger/chain.ts';
import { FEATURE_PLACES } from '../src/names/tagger/features.ts';
import { fit } from '../train/fit.ts';
import { seededRandom } from '../train/random.ts';

/** The step that leads to each token of a path through the states, or -1 for none. */
const stepsOf = (path) =>
  path.map((isIn, at) => (isIn ? (path[at - 1] ? Step.Continues : Step.Starts) : path[at - 1] ? Step.Follows : -1));

it('gives the chances that a sum over all paths gives', () => {
  const token = fc.array(fc.double({ min: -9, max: 9, noNaN: true }), { minLength: STEPS, maxLength: STEPS });
  const property = fc.property(fc.array(token, { minLength: 1, maxLength: 6 }), (tokens) => {
    const sums = tokens.flat().fill(0);
    let total = 0;
    for (let bits = 0; bits < 2 ** tokens.length; bits++) {
      const steps = stepsOf(tokens.map((_, at) => (bits >> at) & 1));
      const weight = Math.exp(steps.reduce((sum, step, at) => sum + (tokens[at][step] ?? 0), 0));
      total += weight;
      for (const [at, step] of steps.entries()) if (step >= 0) sums[at * STEPS + step] += weight;
    }
    for (const [at, chance] of chancesOf(tokens.flat()).entries()) expect(chance).toBeCloseTo(sums[at] / total, 8);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it('stays finite on a long run of extreme scores', () => {
  const scores = Array.from({ length: 5000 }, () => [500, 500, -500]).flat();
  expect(chancesOf(scores).every((chance) => chance >= 0 && chance <= 1)).toBe(true);
});

it('learns which feature marks a name', () => {
  const [name, word] = [Int32Array.of(1), Int32Array.of(2)];
  const examples = Array(200).fill({ features: [word, name, name, word], inName: [false, true, true, false] });
  const weights = fit(examples, seededRandom());
  expect(weights).toHaveLength(FEATURE_PLACES * STEPS);
  expect(weights[1 * STEPS + Step.Starts]).toBeGreaterThan(0);
  expect(weights[2 * STEPS + Step.Starts]).toBeLessThan(0);
});

it('loads only the weights that a text needs, and refuses those of another version', async () => {
  vi.doMock('#weights/arabic', () => ({ default: { version: 0, weights: '' } }));
  const { findPii } = await import('../src/index.ts');
  expect(await findPii('It went to Ms Ilse Brandvold.')).toHaveLength(1);
  await expect(findPii('حضر السيد خالد')).rejects.toMatchObject({ code: 'REDACTION_FAILED' });
});
