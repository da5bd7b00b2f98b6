import { holdsAt, matchAt } from '../text/patterns.ts';
import { keyOf } from '../text/view.ts';
import { type Company, companyIn } from './companies.ts';
import { contextPoints, wordPoints } from './evidence.ts';
import { has, Is, type Lexicon, type Word } from './lexicon.ts';
import { ENDS_A_FIELD, ENOUGH, Lead, type Name, type NamePart, type NameSearch, type Names, partsOf } from './name.ts';
import { runsAt, seedOffsets } from './runs.ts';

const MAX_NAME_WORDS = 6;
/** The words around a name cannot make up for more than this. */
const MAX_CONTEXT_POINTS = 1.75;
/** Someone whose name is withheld, as in a judgment: "the evidence of W." */
const STANDS_FOR_SOMEONE =
  /(?<=(?:\b(?:de|que|par|avec|contre|of|by|that|against|with)|,) )[A-Z]\.(?: ?[A-Z]\.)?(?:,| [a-z])/y;
const SMALL_WORDS = /[a-z]{2,20}(?: [a-z]\.?)?(?: [a-z]{2,20})?\b/y;

/** A text with so many defined terms is a contract, where a word with a capital is far more often a thing. */
const MIN_CONTRACT_TERMS = 3;
/** For a lone word. Several words lose half as much. */
const CONTRACT_POINTS = -1.5;
/** A person who is named more often than this is also introduced somewhere, by a title or a given name. */
const MAX_UNINTRODUCED_USES = 6;

interface Person extends Name {
  /** `titled` follows an honorific, and `full` is a given name and more. A `bare` name has neither. */
  form: 'titled' | 'full' | 'bare';
}

const readsAsContract = ({ definedTerms }: NameSearch): boolean => definedTerms.size >= MIN_CONTRACT_TERMS;
const isOnlyAName = (word: Word): boolean =>
  /^.[a-z]{3}/.test(word.text) && has(word, Is.Given | Is.Surname) && !has(word, Is.Ordinary | Is.Place);
const isAcronym = (word: Word): boolean => /^[A-Z]{2,4}s?$/.test(word.text) && !has(word, Is.Given | Is.Surname);

function canBeInName(word: Word, lead: number): boolean {
  if (has(word, Is.Grammar | Is.LegalForm)) return false;
  if (has(word, Is.Given | Is.Surname) || !has(word, Is.Ordinary | Is.Month)) return true;
  return lead >= Lead.Honorific && !has(word, Is.Frequent);
}

function canStartName(text: string, word: Word): boolean {
  // "A" and "I" are words, unless they have a full stop.
  if (/^[AI]$/.test(word.text)) return text[word.end] === '.';
  return has(word, Is.Particle) ? has(word, Is.Given | Is.Surname) : has(word, Is.Given) || !has(word, Is.Ordinary);
}

/** Takes the ordinary words off the ends, as in "Architect Ilse Brandvold" and "Anna Berg Purchase Price". */
function trimmed(text: string, words: readonly Word[], lead: number): Word[] {
  const isAnnounced =
    lead === Lead.Honorific || (lead === Lead.Label && words.length > 1 && !has(words[0]!, Is.Frequent));
  const from =
    isAnnounced || (lead >= Lead.Hint && has(words[0]!, Is.CommonSurname))
      ? 0
      : words.findIndex((word) => canStartName(text, word));
  if (from < 0) return [];
  let to = from;
  for (let full = 0; to < words.length && to - from < MAX_NAME_WORDS; to++) {
    const word = words[to]!;
    // A signature is often followed by the same name in print.
    if (full >= 2 && keyOf(word.text) === keyOf(words[from]!.text)) break;
    if (full >= 2 && has(word, Is.Frequent) && !has(words[to - 1]!, Is.Given | Is.Initial)) break;
    if (!has(word, Is.Initial | Is.Particle)) full++;
  }
  return words.slice(from, to);
}

function personOf(text: string, words: readonly Word[], form: Person['form']): Person {
  const last = words.at(-1)!;
  const end = has(last, Is.Initial) && text[last.end] === '.' ? last.end + 1 : last.end;
  return {
    start: words[0]!.start,
    end,
    parts: partsOf(form === 'titled' ? words : words.filter((word) => !isAcronym(word))),
    form,
  };
}

/** A given name or initials and then a surname, two words that are only names, or any two after a label. */
function isFullName(words: readonly Word[], lead: number): boolean {
  const named = words.filter((word) => !has(word, Is.Initial | Is.Particle));
  if (lead >= Lead.Label && named.length > 1 && !named.some(isAcronym)) return true;
  if (named.length > 1 && named.every(isOnlyAName)) return true;
  const [first, last] = [words[0]!, words.at(-1)!];
  const isPhrase =
    has(first, Is.Frequent) && named.every((word) => has(word, Is.Ordinary)) && !has(last, Is.CommonSurname);
  return words.length > 1 && has(first, Is.Given | Is.Initial) && last === named.at(-1) && !isPhrase;
}

/** Weighs `stretch`, the words of `run` that can be in a name. */
function personIn(search: NameSearch, run: Word[], stretch: Word[], lexicon: Lexicon): Person | undefined {
  const { text, leads } = search;
  const isContract = readsAsContract(search);
  const firstLead = leads.get(stretch[0]!.start) ?? 0;
  // "Smith, John A." is weighed as "John A. Smith".
  const isInverted = stretch.length > 1 && text[stretch[0]!.end] === ',';
  const words = isInverted ? stretch : trimmed(text, stretch, firstLead);
  if (words.length === 0 || (firstLead < Lead.Honorific && isAcronym(words[0]!))) return;
  if (firstLead === Lead.Honorific) return personOf(text, words, 'titled');
  if (words.every((word) => has(word, Is.Initial))) {
    const isSomeone = words.length === run.length && holdsAt(STANDS_FOR_SOMEONE, text, words[0]!.start);
    return isSomeone && !isContract ? personOf(text, words, 'bare') : undefined;
  }
  const lead = leads.get(words[0]!.start) ?? 0;
  const inOrder = isInverted ? [...words.slice(1), words[0]!] : words;
  const isFull = isFullName(inOrder, lead);
  // A party or signatory of one word is a company.
  const leadPoints = lead === Lead.Structure && words.length === 1 ? 0 : lead;
  const isLikely = isFull || (lead >= Lead.Hint && has(words[0]!, Is.CommonSurname));
  const prior = leadPoints + (isContract && !isLikely ? CONTRACT_POINTS / Math.min(2, words.length) : 0);
  const points = inOrder.reduce((sum, word, index) => sum + wordPoints(word, index === 0), prior);
  if (points + MAX_CONTEXT_POINTS < ENOUGH || points + contextPoints(text, run, words, lexicon) < ENOUGH) return;
  return personOf(text, words, isFull ? 'full' : 'bare');
}

/** Cuts a run at the words that no name holds, and after titles. */
function stretchesOf(run: readonly Word[], leads: ReadonlyMap<number, number>): Word[][] {
  const stretches: Word[][] = [];
  let stretch: Word[] | undefined;
  for (const word of run) {
    const lead = leads.get(word.start) ?? 0;
    // The word before it is the title itself.
    if (lead) stretch?.pop();
    const fits = canBeInName(word, lead);
    if (lead || !fits) stretch = undefined;
    if (!fits) continue;
    if (stretch) stretch.push(word);
    else {
      stretch = [word];
      stretches.push(stretch);
    }
  }
  return stretches.filter((words) => words.length > 0);
}

/** A name typed without capitals is found only after a lead, and only by words that are not in the dictionary. */
function personInSmallLetters(text: string, start: number, lead: number, lexicon: Lexicon): Person | undefined {
  const words: Word[] = [];
  for (const { index, 0: small } of matchAt(SMALL_WORDS, text, start)?.[0].matchAll(/[a-z]+/g) ?? []) {
    const word = { start: start + index, end: start + index + small.length, text: small, flags: lexicon(small) };
    if (has(word, Is.Ordinary | Is.Grammar | Is.Place | Is.Month | Is.Particle)) break;
    words.push(word);
  }
  const fillsField = lead >= Lead.Label && words.length > 0 && holdsAt(ENDS_A_FIELD, text, words.at(-1)!.end);
  const isName = fillsField || words.some((word) => has(word, lead < Lead.Label ? Is.Given : Is.Given | Is.Surname));
  return isName ? personOf(text, words, 'bare') : undefined;
}

/** Most capitals are on defined terms and first words of sentences: only the runs near other words are read. */
function seedsOf(search: NameSearch, lexicon: Lexicon): number[] {
  const { text, leads, definedTerms, wantsCompanies } = search;
  const seeds = seedOffsets(text, (word) => {
    const flags = lexicon(word);
    if (flags & Is.LegalForm) return wantsCompanies;
    if (flags & Is.Initial) return !readsAsContract(search);
    const isWord = flags & Is.Grammar || (flags & (Is.Ordinary | Is.Month) && !(flags & Is.Given));
    const isUnlistedInCapitals = !(flags & (Is.Given | Is.Surname)) && word === word.toUpperCase();
    return !isWord && !isUnlistedInCapitals && !definedTerms.has(word.toLowerCase());
  });
  return [...seeds, ...leads.keys()].sort((a, b) => a - b);
}

function usesOf(runs: readonly Word[][]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const word of runs.flat()) if (!has(word, Is.Given)) uses.set(word.text, (uses.get(word.text) ?? 0) + 1);
  return uses;
}

function readRun(
  search: NameSearch,
  run: Word[],
  lexicon: Lexicon,
): { company?: Company; people: (Person | undefined)[] } {
  const found = companyIn(search.text, run);
  const company = found && search.leads.get(found.start) !== Lead.Honorific ? found : undefined;
  const rest = company ? run.filter((word) => word.start >= company.end || word.end < company.start) : run;
  return {
    company,
    people: stretchesOf(rest, search.leads).map((stretch) => personIn(search, rest, stretch, lexicon)),
  };
}

/** Finds the names of people and companies in scripts that have capitals. */
export function findLatinNames(search: NameSearch, lexicon: Lexicon): Names {
  const { text, taken, leads, definedTerms } = search;
  const runs = runsAt(text, seedsOf(search, lexicon), taken, lexicon);
  const readings = runs.map((run) => readRun(search, run, lexicon));
  const companies = readings.flatMap(({ company }) => company ?? []);
  const candidates = [
    ...readings.flatMap(({ people }) => people),
    ...[...leads].map(([start, lead]) => (taken[start] ? undefined : personInSmallLetters(text, start, lead, lexicon))),
  ];

  const uses = usesOf(runs);
  const isContract = readsAsContract(search);
  // The words of a company's name, and of a defined term, stand alone for it elsewhere.
  const companyWords = new Set(companies.flatMap(({ words }) => words.map((word) => keyOf(word.text))));
  const isTerm = ({ text }: NamePart): boolean => definedTerms.has(keyOf(text));
  const isThing = (part: NamePart): boolean => isTerm(part) || companyWords.has(keyOf(part.text));
  const isPerson = ({ start, end, parts, form }: Person): boolean => {
    if (form === 'titled' || (form === 'full' && leads.has(start))) return true;
    if (form === 'bare' && parts.some(isTerm)) return false;
    const isDoubtful = form === 'bare' && (parts.length === 1 || isContract);
    if (isDoubtful && parts.some((part) => uses.get(part.text)! > MAX_UNINTRODUCED_USES)) return false;
    return !definedTerms.has(keyOf(text.slice(start, end))) && !(parts.length > 0 && parts.every(isThing));
  };
  const people = candidates
    .filter((name) => name !== undefined)
    .filter(isPerson)
    // If a doubtful name is a product's, its words must not be removed throughout.
    .map((name) => (isContract && name.form === 'bare' && name.parts.length > 1 ? { ...name, parts: [] } : name));
  // A company is called by the first word of its name.
  return {
    people,
    companies: companies.map(({ start, end, words }) => ({
      start,
      end,
      parts: partsOf(words.slice(0, 1)).filter((part) => !part.ordinary),
    })),
  };
}
