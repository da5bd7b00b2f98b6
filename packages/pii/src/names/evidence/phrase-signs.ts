import { Lead } from '../leads.ts';
import { CLASS_FLAGS, has, Is, type Word } from '../lexicon.ts';
import type { NameSearch } from '../name.ts';
import { type Run, type Token, tokensOf } from '../tokens.ts';
import type { Named } from './named.ts';
import { isUnexplained, type Usage } from './usage.ts';
import type { Signs } from './weights.ts';

/** These stand beside a name, and say nothing of whose it is. */
const BESIDE_NAMES =
  Is.Grammar | Is.Determiner | Is.Locative | Is.Title | Is.Role | Is.Relative | Is.Particle | Is.Initial;
/** In tokens, to each side: the words that show whether the dictionaries know the language. */
const LANGUAGE_REACH = 8;
const SMALL_WORD = /^[a-z]{3}/;
/** "The Rao house" is named after people who live there now. */
const OWNED_BY_PEOPLE = new Set(['house', 'farm', 'cottage', 'letter', 'report', 'brothers', 'sons', 'trust']);
const FIELD_ENDS = new Set(['\n', '\t', ',', ';', '(']);
const LIST_MARKS = new Set([',', 'and', 'et', 'or', 'ou']);

function isAmongUnknownWords({ tokens, from, to }: Run): boolean {
  const small = tokens
    .slice(Math.max(0, from - LANGUAGE_REACH), to + LANGUAGE_REACH)
    .filter(({ word }) => !has(word, Is.Capitalised) && SMALL_WORD.test(word.text));
  const unknown = small.filter(({ word }) => !has(word, Is.Ordinary | CLASS_FLAGS));
  return unknown.length > 1 && unknown.length * 2 >= small.length;
}

const isEponymHead = (word: Word | undefined): boolean =>
  word !== undefined && has(word, Is.Institution) && !OWNED_BY_PEOPLE.has(word.text);

function isListedWithSomeone({ tokens, from, to }: Run, { edges }: Named): boolean {
  const joins = (mark: Token | undefined, edge = -1): boolean =>
    LIST_MARKS.has(mark?.word.text ?? '') && edges.has(edge);
  return joins(tokens[from - 1], tokens[from - 2]?.end) || joins(tokens[to], tokens[to + 1]?.start);
}

/** The signs that words side by side share, where capitals show which belong together. */
export function phraseSigns({ definedTerms, leads }: NameSearch, usage: Usage, named: Named, run: Run): Signs {
  const all = tokensOf(run);
  if (all.some(({ start }) => leads.get(start) === Lead.Honorific)) return {};
  const [before, first, last] = [run.tokens[run.from - 1]?.word, all[0]!, all.at(-1)!];
  const words = all.map(({ word }) => word).filter((word) => !has(word, BESIDE_NAMES));
  const key = words.map((word) => word.key).join('');
  const signs: Signs = {
    definedTerm: definedTerms.has(key) && !named.terms.has(key),
    inInstitutionName:
      has(last.word, Is.Institution) && !has(last.word, Is.BorneByMany | Is.Given) && !leads.has(first.start),
    fillsLabelledField:
      leads.get(first.start) === Lead.Label &&
      FIELD_ENDS.has(run.tokens[run.to]?.word.text ?? '\n') &&
      words.length > 1 &&
      !words.some((word) => has(word, Is.Frequent | Is.General | Is.Place | CLASS_FLAGS)),
    listedWithSomeone: isListedWithSomeone(run, named),
  };
  if (words.every((word) => named.words.has(word.key))) return signs;

  // At the start of a line, "A." may be the label of a heading.
  const hasInitial = has(first.word, Is.Initial) && before !== undefined && before.text !== '\n';
  const isFull = hasInitial || (words.length > 1 && has(words[0]!, Is.Given));
  const isIntroduced = before !== undefined && has(before, Is.Title | Is.Relative | Is.Role);
  const hasArticle =
    before !== undefined && has(before, Is.Determiner) && !has(before, Is.Deed) && before.text !== 'that';
  const isPlainPair = words.length > 1 && !usage.isContract && words.every((word) => !has(word, Is.Ordinary));
  signs.shortForCompany = (isFull || isPlainPair ? words : words.slice(0, 1)).every((word) =>
    usage.companyWords.has(word.key),
  );
  signs.isOrdinaryNoun = hasArticle && all.length === 1 && has(first.word, Is.Frequent);
  signs.isEponym = hasArticle && isEponymHead(run.tokens[run.to]?.word);
  signs.shortForCase = usage.caseNames.has(key);
  signs.onlyOrdinaryWords =
    !isIntroduced && words.every((word) => has(word, Is.Ordinary) && !has(word, Is.Given | Is.BorneByMany));
  signs.neverIntroduced = !isFull && !isPlainPair && words.some((word) => isUnexplained(usage, word));
  signs.bareInContract = usage.isContract && !isFull;
  signs.lonePlace = all.length === 1 && !signs.listedWithSomeone && has(first.word, Is.Place) && !isIntroduced;
  signs.amongUnknownWords = !isFull && isAmongUnknownWords(run);
  return signs;
}
