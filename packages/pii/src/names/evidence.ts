import { anyOf, wordsOf } from '../language/vocabulary.ts';
import { holdsAt, lazy, matchAt } from '../text/patterns.ts';
import { isUpper } from '../text/view.ts';
import { has, Is, type Lexicon, type Word } from './lexicon.ts';

/** Points for and against capitalised words being a person's name. They add up, and `ENOUGH` decides. */
const WORD_POINTS = {
  givenName: 3,
  surname: 2.25,
  unlisted: 1.5,
  acronym: 0.25,
  /** "Rose", "Mason". */
  givenNameAndWord: 2,
  /** "Will", "Mark". */
  givenNameAndFrequentWord: 1,
  /** "Green", "Fontaine". */
  commonSurnameAndWord: 2,
  firstCommonSurnameAndWord: 1.25,
  surnameAndWord: 0.5,
  firstInitial: 0.5,
  laterInitial: 1,
  particle: 0.25,
};
const CONTEXT_POINTS = {
  /** "X said", "X, an individual". */
  personAfter: 1.75,
  /** "X's", or a subject at the start of a sentence. */
  actsOrOwns: 0.75,
  /** "X and Y", where Y may be a name too. */
  inListOfNames: 0.75,
  /** "X lost her key". */
  pronounAfter: 0.75,
  /** "the X", "in X". */
  thingBefore: -1.5,
  /** "X, Y & Z". */
  startsFirm: -3,
  holdsInstitution: -2,
  institutionBefore: -3,
  institutionAfter: -4,
  capitalisedAfter: -1,
  place: -1.5,
  placeOfSeveralWords: -4,
  aloneInCapitals: -1.25,
  /** "Exhibit A". */
  endsInInitial: -1,
};

const WORD_BEFORE = /(?<=\b([A-Za-z]{1,5})(?: | ?' ?))/y;
const REST_OF_FIRM = /(?:, [A-Z]\w{1,20}){0,4} & [A-Z]/y;
const OWNS = /'s\b/y;
const STARTS_SENTENCE = /(?<=^|[\n.?!] ?)[A-Z][a-z]+ (?:is|was|ha[sd]|[a-z]{3,12}(?:ed|an))\b/y;
const LISTED_AFTER = /(?: and| et|,) ([A-Z][a-z]{2,20})\b(?! [A-Z])/y;
const LISTED_BEFORE = /(?<=(?<![A-Z][a-z]{1,20} )\b([A-Z][a-z]{2,20}) (?:and|et) )/y;
const afterName = lazy(() => new RegExp(`,? (?:\\((?:the )?"?)?${anyOf('afterName')}\\b`, 'iy'));

const pronounAfter = lazy(() => new RegExp(`[^\\n]{0,60}? ${anyOf('pronouns')}\\b`, 'y'));

const isInCapitals = ({ text }: Word): boolean => isUpper(text.charCodeAt(1));

export function wordPoints(word: Word, first: boolean): number {
  if (has(word, Is.Initial)) return first ? WORD_POINTS.firstInitial : WORD_POINTS.laterInitial;
  const leads = first && has(word, Is.Given);
  if (has(word, Is.Particle)) return leads ? WORD_POINTS.givenNameAndWord : WORD_POINTS.particle;
  if (!leads && has(word, Is.Ordinary) && has(word, Is.CommonSurname)) {
    return first ? WORD_POINTS.firstCommonSurnameAndWord : WORD_POINTS.commonSurnameAndWord;
  }
  if (has(word, Is.Frequent | Is.Month)) return leads ? WORD_POINTS.givenNameAndFrequentWord : 0;
  if (has(word, Is.Ordinary)) return leads ? WORD_POINTS.givenNameAndWord : WORD_POINTS.surnameAndWord;
  if (leads) return WORD_POINTS.givenName;
  const isListed = has(word, Is.Given | Is.Surname);
  if (isInCapitals(word) && (!isListed || word.text.length === 2)) return WORD_POINTS.acronym;
  return isListed ? WORD_POINTS.surname : WORD_POINTS.unlisted;
}

/** What the words around `words`, which are part of `run`, say of them. */
export function contextPoints(text: string, run: readonly Word[], words: readonly Word[], lexicon: Lexicon): number {
  const [first, last] = [words[0]!, words.at(-1)!];
  const before = run[run.indexOf(first) - 1];
  const after = run.slice(run.indexOf(last) + 1);
  const alone = words.length === 1;
  const isPlace = (lexicon(text.slice(first.start, last.end)) & Is.Place) !== 0;
  const listed = (matchAt(LISTED_AFTER, text, last.end) ?? matchAt(LISTED_BEFORE, text, first.start))?.[1];
  const signs: Record<keyof typeof CONTEXT_POINTS, boolean> = {
    personAfter: holdsAt(afterName(), text, last.end),
    actsOrOwns: holdsAt(OWNS, text, last.end) || holdsAt(STARTS_SENTENCE, text, first.start),
    inListOfNames: listed !== undefined && !(lexicon(listed) & (Is.Ordinary | Is.Place | Is.Month | Is.Grammar)),
    pronounAfter: holdsAt(pronounAfter(), text, last.end),
    thingBefore: wordsOf('beforeThing').has(matchAt(WORD_BEFORE, text, first.start)?.[1]?.toLowerCase() ?? ''),
    startsFirm: alone && holdsAt(REST_OF_FIRM, text, last.end),
    holdsInstitution: words.some((word) => has(word, Is.Institution)),
    institutionBefore: before !== undefined && has(before, Is.Institution),
    institutionAfter: after.some((word) => has(word, Is.Institution)),
    capitalisedAfter: after.length > 0 && !has(after[0]!, Is.Grammar),
    place: isPlace && alone,
    placeOfSeveralWords: isPlace && !alone,
    aloneInCapitals: alone && isInCapitals(first),
    endsInInitial: !alone && text[first.end] !== ',' && has(last, Is.Initial),
  };
  let points = 0;
  for (const sign of Object.keys(signs) as (keyof typeof signs)[]) if (signs[sign]) points += CONTEXT_POINTS[sign];
  return points;
}
