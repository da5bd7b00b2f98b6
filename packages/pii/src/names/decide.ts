import type { Named } from './evidence/named.ts';
import { phraseSigns } from './evidence/phrase-signs.ts';
import { isUnexplained, type Usage } from './evidence/usage.ts';
import { weigh } from './evidence/weights.ts';
import { startSigns, wordSigns } from './evidence/word-signs.ts';
import { Lead } from './leads.ts';
import { has, Is } from './lexicon.ts';
import type { NameSearch } from './name.ts';
import { callingWords, type Person, peopleIn } from './people.ts';
import { chancesOf, STEPS, Step } from './tagger/chain.ts';
import type { Run } from './tokens.ts';

/** A run, with the tagger's scores of the steps at each of its tokens. */
export interface Tagged {
  run: Run;
  scores: number[];
}

/** No evidence for a name weighs more, so a run with no better score is not weighed. */
const HOPELESS = -8;

/** A lone word is too often a product or a party, in a contract or where it is much used, to be beyond doubt. */
function isDoubtful({ leads }: NameSearch, usage: Usage, { tokens }: Person): boolean {
  const words = callingWords(tokens);
  if (words.length !== 1 || (leads.get(tokens[0]!.start) ?? 0) >= Lead.Label) return false;
  const { word } = words[0]!;
  return (
    (usage.isContract && tokens.length === 1) ||
    isUnexplained(usage, word) ||
    (has(word, Is.Thing) && !has(word, Is.Given))
  );
}

/** The people that a run names, by the tagger, the rules and the document together. */
export function decide(search: NameSearch, usage: Usage, named: Named, { run, scores }: Tagged): Person[] {
  const { tokens, from } = run;
  if (scores.every((score, at) => at % STEPS !== Step.Starts || score < HOPELESS)) return [];
  const shared = has(tokens[from]!.word, Is.Arabic) ? 0 : weigh(phraseSigns(search, usage, named, run));
  const weighed = [...scores];
  for (let index = from, at = 0; index < run.to; index++, at += STEPS) {
    const weight = shared + weigh(wordSigns(search, usage, named, tokens, index));
    weighed[at + Step.Starts]! += weight + weigh(startSigns(named, tokens[index]!, tokens[index - 1]));
    weighed[at + Step.Continues]! += weight;
  }
  return peopleIn(run, chancesOf(weighed)).map((person) =>
    isDoubtful(search, usage, person) ? { ...person, sure: [] } : person,
  );
}
