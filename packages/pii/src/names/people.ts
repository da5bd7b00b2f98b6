import { holdsAt } from '../text/patterns.ts';
import { CLASS_FLAGS, has, Is } from './lexicon.ts';
import type { Name, NamePart } from './name.ts';
import { STEPS, Step } from './tagger/chain.ts';
import { type Run, type Token, tokensOf } from './tokens.ts';

/** The words of one name, and those of them that are beyond doubt. */
export interface Person {
  tokens: Token[];
  sure: Token[];
}

/** A word is removed at this chance. It is under a half because a leak costs more than a lost word. */
const LIKELY = 0.3;
/** At this chance a word is beyond doubt, and is evidence for its other places. */
const SURE = 0.9;
/** A shorter word turns up by chance, in codes and, in Arabic, behind a prefix. */
const MIN_DISTINCT_LENGTH = { latin: 3, arabic: 5 };
const STARTS_A_FIELD = /(?<=^|[\n\t\0]|[:;.)-] )/y;
const MIN_FULL_NAME = 2;

/** A signature is often followed by the same name in print, and Arabic joins "and" to the next name. */
const startsAnother = ({ tokens }: Person, { word }: Token): boolean =>
  has(word, Is.Arabic)
    ? word.prefix.startsWith('و')
    : tokens.length >= MIN_FULL_NAME && word.key === tokens[0]!.word.key && !has(word, Is.Initial);

/** The people that a run names, by the chances of the steps at each of its tokens. */
export function peopleIn(run: Run, chances: readonly number[]): Person[] {
  const people: Person[] = [];
  let person: Person | undefined;
  for (const [at, token] of tokensOf(run).entries()) {
    const chance = chances[at * STEPS + Step.Starts]! + chances[at * STEPS + Step.Continues]!;
    if (chance < LIKELY) {
      person = undefined;
      continue;
    }
    if (!person || startsAnother(person, token)) {
      // "Le" and "Van" are words too, but not with a capital before a name.
      const before = at > 0 && !person ? run.tokens[run.from + at - 1]! : undefined;
      const isParticle = before && has(before.word, Is.Particle) && has(before.word, Is.Capitalised);
      person = { tokens: isParticle ? [before] : [], sure: [] };
      people.push(person);
    }
    person.tokens.push(token);
    if (chance >= SURE) person.sure.push(token);
  }
  const isOnlyAParticle = ({ word }: Token): boolean => has(word, Is.Particle) && !has(word, Is.Capitalised);
  for (const { tokens } of people) tokens.length = tokens.findLastIndex((token) => !isOnlyAParticle(token)) + 1;
  return people.filter(({ tokens }) => tokens.length > 0);
}

/** "BRANDT, Ilse" at the start of a line, a cell or a field is one person. Given names in a list are several. */
export function withInvertedJoined(text: string, people: readonly Person[]): Person[] {
  const joined: Person[] = [];
  for (const person of people) {
    const last = joined.at(-1);
    const [surname, given] = [last?.tokens[0], person.tokens[0]!];
    const isInverted =
      surname &&
      last!.tokens.length === 1 &&
      given.start === surname.end + 2 &&
      text[surname.end] === ',' &&
      text[person.tokens.at(-1)!.end] !== ',' &&
      !has(surname.word, Is.Arabic) &&
      (has(surname.word, Is.InCapitals) || holdsAt(STARTS_A_FIELD, text, surname.start));
    if (isInverted)
      joined[joined.length - 1] = { tokens: [surname, ...person.tokens], sure: [...last!.sure, ...person.sure] };
    else joined.push(person);
  }
  return joined;
}

/** The words by which someone may be called. */
export const callingWords = (tokens: readonly Token[]): Token[] =>
  tokens.filter(
    ({ word }) =>
      word.key.length > 1 &&
      !has(word, Is.Initial | Is.Particle | Is.Title | Is.Grammar) &&
      (!has(word, Is.Role | Is.Relative) || has(word, Is.BorneByMany)),
  );

const isDistinct = ({ word }: Token): boolean =>
  !word.text.startsWith('ال') &&
  word.key.length >= MIN_DISTINCT_LENGTH[has(word, Is.Arabic) ? 'arabic' : 'latin'] &&
  !has(word, Is.Ordinary | Is.General | Is.Place | CLASS_FLAGS);

/** Only words that are beyond doubt are looked for elsewhere, or each mistake would be made on every page. */
export function partsOf({ tokens, sure }: Person): NamePart[] {
  const certain = new Set(sure);
  return callingWords(tokens).map((token) => ({
    key: token.word.key,
    isDistinct: certain.has(token) && isDistinct(token),
  }));
}

export function nameOf(person: Person): Name {
  const [first, last] = [person.tokens[0]!, person.tokens.at(-1)!];
  return {
    start: first.start + first.word.prefix.length,
    end: last.end,
    parts: partsOf(person),
    isDoubtful: person.sure.length === 0,
  };
}
