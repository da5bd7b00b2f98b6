import type { Sentence } from '../text/sentences.ts';
import type { Hit } from './model.ts';

/** From this confidence, a sentence's kind is evidence for a fact in it. */
const LIKELY = 0.2;

/** Whether a sentence is likely to be a provision of a kind. */
export type IsKind = (sentence: Sentence, kind: 'term' | 'renewal' | 'non-renewal-notice' | 'governing-law') => boolean;

export function kindTest(hits: readonly Hit[]): IsKind {
  const likely = new Set(
    hits.filter(({ confidence }) => confidence >= LIKELY).map(({ sentence, kind }) => `${sentence.index} ${kind}`),
  );
  return (sentence, kind) => likely.has(`${sentence.index} ${kind}`);
}
