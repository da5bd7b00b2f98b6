import { anyOf, wordsOf } from '../language/vocabulary.ts';
import { holdsAt, lazy, matchAt } from '../text/patterns.ts';
import { isUpper, keyOf } from '../text/view.ts';
import type { Span } from '../types.ts';
import { Is, type Lexicon } from './lexicon.ts';
import { type Name, type NameSearch, nameLeads } from './name.ts';
import { forEachRun, type Word } from './runs.ts';
import { inFilter, type WordFilter } from './word-filter.ts';

/** The points of evidence at which capitalised words are taken for a name. */
const ENOUGH = 3;
const MAX_NAME_WORDS = 6;
const WORD_BEFORE = /(?<=\b([A-Za-z]{1,5})(?: | ?' ?))/y;
const LEGAL_FORM_AFTER = /,? (?:& |and (?=Co\b))?([A-Z][A-Za-z.]{1,12})/y;
const afterName = lazy(() => new RegExp(`,? ${anyOf('afterName')}\\b`, 'iy'));

const has = (word: Word, flags: number): boolean => (word.flags & flags) !== 0;
const isShouted = ({ text }: Word): boolean => text.length > 1 && isUpper(text.charCodeAt(text.length - 1));
/** Neither an initial nor a word of the dictionary. */
const isProper = (word: Word): boolean => !has(word, Is.Ordinary | Is.Initial | Is.Month | Is.Particle);

function canBeInName(word: Word): boolean {
  if (has(word, Is.Grammar | Is.LegalForm)) return false;
  return has(word, Is.Given | Is.Surname) || !has(word, Is.Ordinary | Is.Month);
}

/** What a word says for being the first of a name, or a later one. */
function wordPoints(word: Word, first: boolean): number {
  if (has(word, Is.Initial)) return first ? 0.5 : 1;
  if (has(word, Is.Particle)) return 0.5;
  if (has(word, Is.Frequent | Is.Month)) return first && has(word, Is.Given) ? 1 : 0;
  if (has(word, Is.Ordinary)) return first && has(word, Is.Given) ? 2 : 0.5;
  if (has(word, Is.Given)) return first ? 3 : 2;
  if (has(word, Is.Surname)) return 2;
  return isShouted(word) ? 0.5 : 1.25;
}

/** Takes the ordinary words off the ends of a run, as in "Producer James Sparks" and "Anna Berg Purchase Price". */
function trimmed(words: Word[], led: boolean): Word[] {
  let from = 0;
  while (!led && from < words.length && has(words[from]!, Is.Ordinary) && !has(words[from]!, Is.Given)) from++;
  let to = from;
  for (let full = 0; to < words.length && to - from < MAX_NAME_WORDS; to++) {
    const word = words[to]!;
    if (full >= 2 && has(word, Is.Frequent) && !has(words[to - 1]!, Is.Given | Is.Initial)) break;
    if (!has(word, Is.Initial | Is.Particle)) full++;
  }
  return words.slice(from, to);
}

class LatinNames {
  readonly people: (Name & { points: number })[] = [];
  readonly companies: Span[] = [];
  /** The words of the names of companies, which stand alone for them later. */
  readonly companyWords = new Set<string>();
  readonly #text: string;
  readonly #leads: Map<number, number>;
  readonly #places: WordFilter;

  constructor(text: string, leads: Map<number, number>, places: WordFilter) {
    this.#text = text;
    this.#leads = leads;
    this.#places = places;
  }

  readRun(run: Word[]): void {
    if (run.length === 1 && has(run[0]!, Is.Frequent) && !this.#leads.has(run[0]!.start)) {
      if (this.#text[run[0]!.end] !== ',') return;
    }
    const rest = this.#withoutCompany(run);
    let from = 0;
    for (let to = 0; to <= rest.length; to++) {
      const word = rest[to];
      const lead = word ? (this.#leads.get(word.start) ?? 0) : 0;
      const fits = word && (canBeInName(word) || (lead >= ENOUGH && !has(word, Is.Grammar | Is.Frequent)));
      if (fits && !lead) continue;
      if (to > from && lead < ENOUGH) this.#weigh(rest, from, to);
      from = fits ? to : to + 1;
    }
  }

  /** Notes the company that a run starts with, and gives the words after it. */
  #withoutCompany(run: Word[]): Word[] {
    const last = run.at(-1)!;
    const form = run.findLastIndex((word, index) => index > 0 && has(word, Is.LegalForm));
    const next = matchAt(LEGAL_FORM_AFTER, this.#text, last.end);
    const formFollows = next && wordsOf('legalForms').has(next[1]!.toLowerCase().replace(/\.$/, ''));
    if (form < 0 && !formFollows) return run;
    const count = formFollows ? run.length : form + 1;
    const words = run.slice(
      run.findLastIndex((word, index) => index < count && has(word, Is.Grammar) && !has(word, Is.LegalForm)) + 1,
      count,
    );
    if (words.length === 0 || this.#leads.get(words[0]!.start)! >= ENOUGH) return run;
    if (words.some((word) => !has(word, Is.LegalForm))) {
      this.companies.push({ start: words[0]!.start, end: words.at(-1)!.end + (formFollows ? next[0].length : 0) });
    }
    for (const word of words) if (!has(word, Is.LegalForm)) this.companyWords.add(keyOf(word.text));
    return run.slice(count);
  }

  #weigh(run: Word[], from: number, to: number): void {
    const led = (this.#leads.get(run[from]!.start) ?? 0) >= ENOUGH;
    const words = trimmed(run.slice(from, to), led);
    while (!led && words.length > 0 && has(words.at(-1)!, Is.Particle)) words.pop();
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last) return;
    const lead = this.#leads.get(first.start) ?? 0;
    const own = words.reduce((sum, word, index) => sum + wordPoints(word, index === 0), 0);
    const points = lead + own + (led ? 0 : this.#surroundingPoints(run, words));
    if (points < ENOUGH) return;
    const parts = words.filter((word) => !has(word, Is.Initial | Is.Particle));
    const stop = has(last, Is.Initial) && this.#text[last.end] === '.' ? 1 : 0;
    this.people.push({
      start: first.start,
      end: last.end + stop,
      parts: parts.map((word) => ({ text: word.text, ordinary: !isProper(word) || has(word, Is.Place) })),
      points: lead ? Infinity : points,
    });
  }

  #surroundingPoints(run: Word[], words: Word[]): number {
    const [first, last] = [words[0]!, words.at(-1)!];
    const [before, after] = [run[run.indexOf(first) - 1], run[run.indexOf(last) + 1]];
    if (words.every((word) => has(word, Is.Initial))) return -Infinity;
    let points = 0;
    if (words.some((word) => has(word, Is.Institution))) points -= 2;
    if (run.slice(run.indexOf(last) + 1).some((word) => has(word, Is.Institution))) points -= 4;
    else if (after && !has(after, Is.Grammar)) points -= 1;
    if (before && has(before, Is.Institution)) points -= 3;
    if (inFilter(this.#places, keyOf(this.#text.slice(first.start, last.end)))) points -= words.length > 1 ? 4 : 1.5;
    if (words.length === 1 && isShouted(first)) points -= 1.5;
    if (words.length > 1 && has(last, Is.Initial)) points -= 1;
    const wordBefore = matchAt(WORD_BEFORE, this.#text, first.start)?.[1]?.toLowerCase();
    if (wordBefore && wordsOf('beforeThing').has(wordBefore)) points -= 1.5;
    if (holdsAt(afterName(), this.#text, last.end)) points += 1.75;
    return points;
  }
}

/** Finds the names of people and companies in scripts that have capitals. */
export async function findLatinNames(
  { text, taken, cues, definedTerms, nameStarts }: NameSearch,
  lexicon: Lexicon,
): Promise<{ people: Name[]; companies: Span[] }> {
  const { places } = await import('#lists/latin');
  const names = new LatinNames(text, nameLeads(text, cues, nameStarts), places);
  forEachRun(text, taken, lexicon, (run) => names.readRun(run));
  const isSomethingElse = ({ start, end, parts }: Name): boolean =>
    definedTerms.has(keyOf(text.slice(start, end))) || parts.every((part) => names.companyWords.has(keyOf(part.text)));
  const people = names.people.filter((name) => name.points === Infinity || !isSomethingElse(name));
  return { people, companies: names.companies };
}
