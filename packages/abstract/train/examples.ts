import { skeleton, vocabularyOf } from '@pdfx/languages';
import type { Structured } from '@pdfx/structure';
import { captionPatterns, ownCaption } from '../src/provisions/by-cues.ts';
import { type Features, featureMaker } from '../src/provisions/features.ts';
import { isProse } from '../src/provisions/passages.ts';
import { readContract } from '../src/read.ts';
import type { Contract } from '../src/text/contract.ts';
import type { Sentence } from '../src/text/sentences.ts';

/** A contract's sentences, each with its features and kinds. */
export interface Example {
  contract: Contract;
  sentences: Sentence[];
  features: Features[];
  labels: Set<string>[];
}

/** Letters in the runs by which a sentence is matched to a labelled passage. */
const RUN_LENGTH = 20;

const runsOf = (text: string): string[] => {
  const letters = skeleton(text);
  return Array.from({ length: Math.max(0, letters.length - RUN_LENGTH + 1) }, (_, at) =>
    letters.slice(at, at + RUN_LENGTH),
  );
};

/** The kinds that nobody labelled, and that are learnt from the captions of clauses. */
export const CAPTIONED: Map<string, RegExp> = vocabularyOf().for(['en']).compiled(captionPatterns);

/** A sentence has a kind when most of it is in a labelled passage, or it holds most of one. */
export function exampleOf(result: Structured, passages: Record<string, string[]>): Example {
  const contract = readContract(result);
  const sentences = contract.sentences.filter(isProse);
  const pieces = Object.entries(passages).flatMap(([kind, texts]) =>
    texts.flatMap((text) => text.split('<omitted>').map((piece) => ({ kind, runs: new Set(runsOf(piece)) }))),
  );
  const anywhere = new Set(pieces.flatMap(({ runs }) => [...runs]));
  const labels = sentences.map((sentence) => {
    const own = runsOf(sentence.text);
    const shared = own.filter((run) => anywhere.has(run));
    const labelled = pieces.filter(({ runs }) => {
      const count = shared.filter((run) => runs.has(run)).length;
      return count > 0 && (count > own.length / 2 || (count > runs.size * 0.8 && runs.size > RUN_LENGTH));
    });
    const captioned = [...CAPTIONED].filter(([, pattern]) => sentence.clause && pattern.test(ownCaption(sentence)));
    return new Set([...labelled.map(({ kind }) => kind), ...captioned.map(([kind]) => kind)]);
  });
  return {
    contract,
    sentences,
    labels,
    features: sentences.map(featureMaker(contract)),
  };
}
