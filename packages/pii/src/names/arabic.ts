import { holdsAt } from '../text/patterns.ts';
import { ARABIC, keyOf } from '../text/view.ts';
import type { Span } from '../types.ts';
import { arabicLexicon } from './arabic-lexicon.ts';
import { has, Is, type Lexicon, type Word } from './lexicon.ts';
import { ENDS_A_FIELD, ENOUGH, Lead, type Name, type NameSearch, type Names } from './name.ts';

/** Words side by side on a line. */
const PHRASE = new RegExp(`[${ARABIC}]+(?: {1,2}[${ARABIC}]+){0,200}`, 'g');
/** A kunya, four generations with "bin" between them, and a family name. */
const MAX_NAME_WORDS = 12;
const MAX_COMPANY_WORDS = 4;
/** "The German physicist X": so many adjectives may stand between a hint and its name. */
const MAX_ADJECTIVES = 2;

const hasArticle = (word: Word): boolean => word.text.startsWith('ال');
/** A family name made from a place, a tribe or a trade. */
const isNisba = (word: Word): boolean => hasArticle(word) && word.text.length > 4 && /[يى]$/.test(word.text);
const isListed = (word: Word | undefined): boolean => word !== undefined && has(word, Is.Given | Is.Surname);
const isBarred = (word: Word): boolean => has(word, Is.Grammar | Is.Institution | Is.LegalForm) || word.text.length < 2;
/** "Abd al-Rahman" and "Nour al-Din" are one name each. */
const isCompound = ({ text }: Word, next: Word | undefined): boolean =>
  next !== undefined && (text === 'عبد' ? hasArticle(next) : next.text === 'الدين' || next.text === 'بالله');

function wordPoints(word: Word): number {
  if (has(word, Is.Ordinary)) return isListed(word) && !has(word, Is.Month) ? 1 : 0;
  if (has(word, Is.Place | Is.Month)) return 0.5;
  return has(word, Is.Given) ? ENOUGH : 1.25;
}

interface Chain {
  /** The index after its last word. */
  to: number;
  points: number;
}

/** Follows a name from its first word: given names, "bin" and its like, and at last a family name. */
function chainFrom(words: readonly Word[], from: number, lead: number, fillsField: boolean): Chain {
  let points = 0;
  let at = from;
  while (at < words.length && at - from < MAX_NAME_WORDS) {
    const [word, next] = [words[at]!, words[at + 1]];
    if (isBarred(word) && !(at > from && has(words[at - 1]!, Is.Particle) && isListed(word))) break;
    if (isCompound(word, next) && (word.text === 'عبد' || isListed(word) || lead > 0)) {
      points += word.text === 'عبد' ? ENOUGH : 2;
      at += 2;
    } else if (has(word, Is.Particle)) {
      if (
        !next ||
        (word.text === 'ال' && at === from && !lead) ||
        (isBarred(next) && !isListed(next)) ||
        has(next, Is.Place)
      )
        break;
      points += word.text === 'بن' ? ENOUGH : 2;
      // Whatever follows is a name, and is weighed in the next round if the lists know it.
      at += wordPoints(next) > 0 || isCompound(next, words[at + 2]) ? 1 : 2;
    } else if (at > from && hasArticle(word)) {
      const isFamilyName = isListed(word) || (isNisba(word) && !has(word, Is.Place));
      if (isFamilyName) points += 1;
      if (isFamilyName || fillsField || (points + lead >= ENOUGH + 1 && at === words.length - 1)) at++;
      const goesOn = isFamilyName && next && (isNisba(next) || has(next, Is.Particle));
      if (!goesOn && !fillsField) break;
    } else {
      const isExpected = fillsField || (at === from && lead >= Lead.Honorific && !hasArticle(word));
      if (wordPoints(word) === 0 && !isExpected && next?.text !== 'بن') break;
      points += wordPoints(word);
      at++;
    }
  }
  return { to: at, points };
}

function wordsOfPhrase(phrase: string, offset: number, lexicon: Lexicon): Word[] {
  let start = offset;
  return phrase.split(' ').flatMap((text) => {
    start += text.length + 1;
    return text ? { start: start - text.length - 1, end: start - 1, text, flags: lexicon(text) } : [];
  });
}

/** "And" is joined to the next word, and is no part of a name. */
function withoutConjunction(word: Word, lexicon: Lexicon): Word {
  if (word.text[0] !== 'و' || word.text.length < 3 || isListed(word)) return word;
  const text = word.text.slice(1);
  const flags = lexicon(text);
  return flags & (Is.Given | Is.Particle) || text === 'عبد' ? { ...word, start: word.start + 1, text, flags } : word;
}

function leadAt(words: readonly Word[], index: number, leads: ReadonlyMap<number, number>): number {
  const own = leads.get(words[index]!.start);
  if (own) return own;
  for (let at = index - 1; at >= Math.max(0, index - MAX_ADJECTIVES) && hasArticle(words[at]!); at--) {
    if (leads.has(words[at]!.start)) return Lead.Hint;
  }
  return 0;
}

function nameOf(words: readonly Word[]): Name {
  const parts = words
    .filter(
      (word, at) =>
        !has(word, Is.Particle) && !isCompound(word, words[at + 1]) && !(at > 0 && isCompound(words[at - 1]!, word)),
    )
    .map((word) => ({ text: word.text, ordinary: has(word, Is.Ordinary | Is.Place), word }))
    .filter(({ ordinary, word }) => !ordinary || (word === words.at(-1) && isNisba(word) && !has(word, Is.Place)));
  return { start: words[0]!.start, end: words.at(-1)!.end, parts };
}

function companyAt(words: readonly Word[], index: number): Span | undefined {
  const name = words.slice(index + 1, index + 1 + MAX_COMPANY_WORDS);
  const stop = name.findIndex((word, at) => has(word, Is.Grammar) || (at > 0 && word.text[0] === 'و'));
  const last = name.at(stop < 0 ? -1 : stop - 1);
  return stop !== 0 && last && (hasArticle(name[0]!) || wordPoints(name[0]!) > 0)
    ? { start: words[index]!.start, end: last.end }
    : undefined;
}

/** Arabic has no capitals: a name is known by its lead, its pattern, the lists, and a shape that is not Arabic. */
export async function findArabicNames({ text, taken, leads, definedTerms }: NameSearch): Promise<Names> {
  const lexicon = await arabicLexicon();
  const names: Names = { people: [], companies: [] };
  for (const { index: offset, 0: phrase } of text.matchAll(PHRASE)) {
    const words = wordsOfPhrase(phrase, offset, lexicon);
    const endsField = holdsAt(ENDS_A_FIELD, text, offset + phrase.length);
    for (let index = 0; index < words.length; index++) {
      const isTitle = leads.get(words[index + 1]?.start ?? -1) === Lead.Honorific;
      if (isTitle || taken[words[index]!.start]) continue;
      const company = has(words[index]!, Is.LegalForm) && companyAt(words, index);
      if (company) names.companies.push({ ...company, parts: [] });
      words[index] = withoutConjunction(words[index]!, lexicon);
      const lead = leadAt(words, index, leads);
      const fillsField =
        lead >= Lead.Label &&
        endsField &&
        words.length - index <= 4 &&
        (lead > Lead.Label || wordPoints(words[index]!) > 0) &&
        (index === 0 || wordPoints(words[index]!) > 0);
      const { to, points } = chainFrom(words, index, lead, fillsField);
      if (to === index) continue;
      const name = words.slice(index, to);
      // A street, a school or a company can bear a person's name.
      const namesThing = index > 0 && has(words[index - 1]!, Is.Institution | Is.LegalForm);
      if (!namesThing && points + lead < ENOUGH) continue;
      if (!namesThing && (lead || !definedTerms.has(keyOf(text.slice(name[0]!.start, name.at(-1)!.end)))))
        names.people.push(nameOf(name));
      index = to - 1;
    }
  }
  return names;
}
