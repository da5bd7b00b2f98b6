import type { Contract } from '../text/contract.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Provision } from '../types.ts';
import type { Hit } from './model.ts';

export interface Passage {
  kind: string;
  sentences: Sentence[];
  confidence: number;
}

/** The confidence at which a sentence is reported, and at which its neighbour is quoted with it. Both are cross-validated. */
export const LIMITS: { sure: number; beside: number } = { sure: 0.33, beside: 0.04 };
/** Characters in a quote of several sentences. */
const MAX_QUOTE_LENGTH = 1800;

/** Two sentences of one paragraph; or a limb and what precedes it in its list. */
const runsOn = (a: Sentence, b: Sentence): boolean =>
  b.index === a.index + 1 &&
  (a.at.block === b.at.block || (b.leadIn !== undefined && b.leadIn === (a.leadIn ?? a)) || b.leadIn === a);

function runsOf(hits: readonly Hit[]): Hit[][] {
  const runs: Hit[][] = [];
  let length = 0;
  for (const hit of hits) {
    const run = runs.at(-1);
    length += hit.sentence.text.length;
    if (run && runsOn(run.at(-1)!.sentence, hit.sentence) && length <= MAX_QUOTE_LENGTH) run.push(hit);
    else [runs[runs.length], length] = [[hit], hit.sentence.text.length];
  }
  return runs;
}

/** Joins the hits of each kind, which come in reading order, into passages. A first limb is quoted with its lead-in. */
export function passagesOf(hits: readonly Hit[]): Passage[] {
  const likely = hits.filter(({ confidence }) => confidence >= LIMITS.beside);
  return [...new Set(likely.map(({ kind }) => kind))].flatMap((kind) =>
    runsOf(likely.filter((hit) => hit.kind === kind)).flatMap((run) => {
      const confidence = Math.max(...run.map((hit) => hit.confidence));
      const sentences = run.map(({ sentence }) => sentence);
      const { leadIn, index } = sentences[0]!;
      if (leadIn?.index === index - 1) sentences.unshift(leadIn);
      return confidence >= LIMITS.sure ? { kind, sentences, confidence } : [];
    }),
  );
}

/** Shorter than this, in characters, a sentence makes no provision. */
const MIN_LENGTH = 25;

export const isProse = ({ text, isTitle }: Sentence): boolean => !isTitle && text.length >= MIN_LENGTH;

/** In reading order. */
export const provisionsOf = (contract: Contract, hits: readonly Hit[]): Provision[] =>
  passagesOf(hits)
    .sort((a, b) => a.sentences[0]!.index - b.sentences[0]!.index)
    .map(({ kind, sentences, confidence }) => ({
      kind,
      ...contract.evidence(sentences),
      confidence: Number(confidence.toFixed(2)),
    }));
