import { Model, type StoredModel } from '../src/provisions/model.ts';
import type { Example } from './examples.ts';
import { type Case, fitNeighbours } from './neighbours.ts';
import { fitWords } from './words.ts';

const VERSION = 1;
const FOLDS = 4;

/** The second step learns from scores of contracts that the first has not seen, as it will get them in use. */
function unseenCases(examples: readonly Example[], kinds: string[]): Case[][] {
  const cases: Case[][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const others = examples.filter((_, place) => place % FOLDS !== fold);
    const model = new Model({ version: VERSION, kinds, ...fitWords(others, kinds), neighbours: [] });
    for (let place = fold; place < examples.length; place += FOLDS) {
      const { sentences, features, labels } = examples[place]!;
      const candidates = [...model.score(sentences, features).candidates()];
      cases[place] = candidates.map((found) => ({ ...found, isRight: labels[found.place]!.has(kinds[found.kind]!) }));
    }
  }
  return cases;
}

export const fitModel = (examples: readonly Example[], kinds: string[]): StoredModel => ({
  version: VERSION,
  kinds,
  ...fitWords(examples, kinds),
  neighbours: fitNeighbours(unseenCases(examples, kinds).flat(), kinds.length),
});
