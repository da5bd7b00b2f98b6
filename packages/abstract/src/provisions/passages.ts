import { sum } from '@pdfx/core/internal';
import type { Contract } from '../text/contract.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Provision } from '../types.ts';
import type { Hit } from './model.ts';

/** The confidence at which a sentence is reported, and at which its neighbour is quoted with it. Both are cross-validated. */
const SURE = 0.34;
const BESIDE = 0.04;
/** Characters in a quote of several sentences. */
const MAX_QUOTE_LENGTH = 1800;
/** Shorter than this, in characters, a sentence makes no provision. */
const MIN_LENGTH = 25;

export const isProse = ({ text, isTitle }: Sentence): boolean => !isTitle && text.length >= MIN_LENGTH;

const lengthOf = (sentences: readonly Sentence[]): number => sum(sentences, ({ text }) => text.length);

/** A lead-in and its limbs are one sentence. Of a long list, only the first limb is quoted with its lead-in. */
function wholeSentence(sentence: Sentence, all: readonly Sentence[]): Sentence[] {
  const leadIn = sentence.text.endsWith(':') ? sentence : sentence.leadIn;
  if (!leadIn) return [sentence];
  const list = [leadIn];
  while (all[leadIn.index + list.length]?.leadIn === leadIn && lengthOf(list) <= MAX_QUOTE_LENGTH)
    list.push(all[leadIn.index + list.length]!);
  if (lengthOf(list) <= MAX_QUOTE_LENGTH) return list;
  return sentence === list[1] ? [leadIn, sentence] : [sentence];
}

/** Two sentences of one paragraph, or of one list. */
const runsOn = (a: Sentence, b: Sentence): boolean =>
  b.index === a.index + 1 &&
  (a.at.block === b.at.block || (b.leadIn !== undefined && [a, a.leadIn].includes(b.leadIn)));

function runsOf(sentences: readonly Sentence[]): Sentence[][] {
  const runs: Sentence[][] = [];
  for (const sentence of [...new Set(sentences)].sort((a, b) => a.index - b.index)) {
    const run = runs.at(-1);
    if (run && runsOn(run.at(-1)!, sentence) && lengthOf([...run, sentence]) <= MAX_QUOTE_LENGTH) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs;
}

/** Joins the hits of each kind into passages, and gives those in reading order. */
export function provisionsOf(contract: Contract, hits: readonly Hit[]): Provision[] {
  // Of two hits on one sentence, the surer comes last and is kept.
  const likely = hits.filter(({ confidence }) => confidence >= BESIDE).sort((a, b) => a.confidence - b.confidence);
  const passages = [...new Set(likely.map(({ kind }) => kind))].flatMap((kind) => {
    const confidences = new Map(likely.filter((hit) => hit.kind === kind).map((hit) => [hit.sentence, hit.confidence]));
    const quoted = [...confidences].flatMap(([sentence, confidence]) =>
      confidence >= SURE ? wholeSentence(sentence, contract.sentences) : sentence,
    );
    return runsOf(quoted).map((run) => ({
      kind,
      run,
      confidence: Math.max(...run.map((sentence) => confidences.get(sentence) ?? 0)),
    }));
  });
  return passages
    .filter(({ confidence }) => confidence >= SURE)
    .sort((a, b) => a.run[0]!.index - b.run[0]!.index)
    .map(({ kind, run, confidence }) => ({
      kind,
      ...contract.evidence(run),
      confidence: Number(confidence.toFixed(2)),
    }));
}
