import type { Contract } from '../text/contract.ts';
import type { Sentence } from '../text/sentences.ts';
import { hitsByCues } from './by-cues.ts';
import stored from './model.json' with { type: 'json' };
import { type Hit, Model } from './model.ts';
import { isProse } from './passages.ts';

let model: Model | undefined;

/** English is read by the model, and every language by its tables. */
export function findHits(contract: Contract): Hit[] {
  const prose = contract.sentences.filter(isProse);
  const isEnglish = (sentence: Sentence): boolean => contract.languageOf(sentence) === 'en';
  const english = prose.filter(isEnglish);
  if (english.length > 0) model ??= new Model(stored);
  return [...(model?.classify(contract, english) ?? []), ...hitsByCues(prose, contract.cues.vocabulary)];
}
