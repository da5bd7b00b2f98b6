// A point in time is a date, or a name for one: "the Start Date", "the date hereof".
import { type DateMention, fold, LETTER, oneOf } from '@pdfx/languages';
import type { Contract } from '../text/contract.ts';
import { START, textAfter, textBefore } from '../text/cues.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Fact } from '../types.ts';
import { dateFact } from './calendar.ts';

export interface Point {
  sentence: Sentence;
  start: number;
  end: number;
  date?: DateMention;
  /** The term, folded, where the point is a named one. */
  term?: string;
}

/** Characters between a point and the parenthesis that names it, and between a term and the point that it means. */
const NAMING_REACH = 70;
const MEANING_REACH = 50;
const PARENTHESIS_REACH = 60;
/** Defined names of dates. Each is tried at every word, and the longest contracts have some dozens. */
const MAX_DATE_TERMS = 300;
/** A blank, or a date that lacks its day. */
const BLANK = /_{2}|\[[\s*•●]*\]|\*{2}|…|\.{4}/;

export class Points {
  readonly #contract: Contract;
  readonly #terms: RegExp;
  readonly #ownDate: () => Fact | undefined;
  readonly #resolved = new Map<string, Fact | undefined>();
  #naming: Point[] | undefined;

  constructor(contract: Contract, ownDate: () => Fact | undefined) {
    const { cues, structure } = contract;
    const defined = [...new Set(structure.definitions.map(({ term }) => term))]
      .filter((term) => cues.words('dateWords').test(term) && term.includes(' '))
      .slice(0, MAX_DATE_TERMS);
    const known = cues.any('ownDateTerms', 'startTerms', 'endTerms');
    this.#terms = new RegExp(`${START}(?:${oneOf(defined)}(?![${LETTER}])|${known})`, 'gi');
    this.#contract = contract;
    this.#ownDate = ownDate;
  }

  /** The points of a sentence, in their order. */
  in(sentence: Sentence): Point[] {
    const dates = this.#contract
      .datesIn(sentence)
      .map((date) => ({ sentence, start: date.start, end: date.end, date }));
    return [...dates, ...this.#termsIn(sentence)].sort((a, b) => a.start - b.start);
  }

  /** The date of a point, through any terms and cross-references. */
  resolve({ sentence, date, term }: Point): Fact | undefined {
    return date ? dateFact(this.#contract, sentence, date) : this.named(term!);
  }

  /** The terms of a list that the contract uses. */
  termsLike(list: 'startTerms' | 'endTerms'): string[] {
    const pattern = this.#contract.cues.pattern(`whole ${list}`, () => `^${this.#contract.cues.any(list)}$`);
    return [...new Set(this.#allTerms().map(({ term }) => term!))].filter((term) => pattern.test(term));
  }

  /** The date that a term stands for. */
  named(term: string): Fact | undefined {
    if (!this.#resolved.has(term)) {
      // Set first, so that two terms that are defined by each other end the search.
      this.#resolved.set(term, undefined);
      this.#resolved.set(term, this.#findNamed(term));
    }
    return this.#resolved.get(term);
  }

  /** Whether the contract says what a term means, even if by an event or a blank. */
  isDefined(term: string): boolean {
    return this.#allTerms().some(
      (use) => use.term === term && (isNaming(use) || this.#meaningStart(use) !== undefined),
    );
  }

  #termsIn(sentence: Sentence): Point[] {
    return [...sentence.text.matchAll(this.#terms)].map(({ 0: term, index }) => ({
      sentence,
      start: index,
      end: index + term.length,
      term: fold(term),
    }));
  }

  #allTerms(): Point[] {
    const mayHoldTerm = this.#contract.cues.stems('dateWords', 'startTerms');
    this.#naming ??= this.#contract.sentences.flatMap((sentence) =>
      mayHoldTerm.test(sentence.text) ? this.#termsIn(sentence) : [],
    );
    return this.#naming;
  }

  #findNamed(term: string): Fact | undefined {
    const { cues } = this.#contract;
    for (const use of this.#allTerms()) {
      if (use.term !== term) continue;
      const fact = isNaming(use) ? this.#namedBy(use) : this.#meantBy(use);
      if (fact) return fact;
    }
    return cues.words('ownDateTerms').test(term) ? this.#ownDate() : undefined;
  }

  /** "On 1 May 2025 (the "Start Date")". */
  #namedBy(use: Point): Fact | undefined {
    const { sentence, start } = use;
    const point = this.in(sentence).findLast(({ end, term }) => end <= start && term !== use.term);
    const between = point && sentence.text.slice(point.end, start);
    if (!point || between === undefined || BLANK.test(between)) return undefined;
    return between.length < NAMING_REACH || (point.date && !sentence.clause) ? this.resolve(point) : undefined;
  }

  /** Where the meaning of a term starts, in a definition, a field or a row. */
  #meaningStart({ sentence, start, end }: Point): number | undefined {
    const { cues } = this.#contract;
    const link = cues.pattern('link', () => `^["”»]?\\s*(?:[:\\t=–-]\\s*|(?:${cues.any('copulas')}[ ,:]*)+)`);
    const isSubject = /(?:^|["“«\t]|\b[Tt]he|\b[Ll]a) ?$/.test(textBefore(sentence.text, start, 6));
    const match = isSubject ? link.exec(textAfter(sentence.text, end)) : null;
    return match ? end + match[0].length : undefined;
  }

  /** ""Start Date" means 1 May 2025", "Start date: 1 May 2025", or "the date in Schedule 1". */
  #meantBy(use: Point): Fact | undefined {
    const { sentence, start, end } = use;
    const contract = this.#contract;
    const { cues } = contract;
    const next = contract.sentences[sentence.index + 1];
    if (next && start < 3 && sentence.text.length - end < 3) {
      const [point] = this.in(next);
      return point && point.start < MEANING_REACH && point.term !== use.term ? this.resolve(point) : undefined;
    }
    const from = this.#meaningStart(use);
    if (from === undefined) return undefined;
    const point = this.in(sentence).find((other) => other.start >= end && other.term !== use.term);
    const lead = sentence.text.slice(from, point?.start ?? from + MEANING_REACH);
    if (
      point &&
      lead.length < MEANING_REACH &&
      !cues.words('prepositions').test(lead.replace(/ (?:on|as of) $|^(?:on|as of) /, '')) &&
      this.#contract.periodsIn(sentence).every(({ start }) => start > point.start)
    )
      return this.resolve(point);
    if (point || BLANK.test(lead)) return undefined;
    const [only, other] = contract.referredTo(sentence).flatMap((target) => this.in(target).filter(({ date }) => date));
    return only && !other ? this.resolve(only) : undefined;
  }
}

/** Whether a term is being given, in a parenthesis or after "referred to as". */
export function isNaming({ sentence: { text }, start, end }: Point): boolean {
  const [before, after] = [textBefore(text, start, PARENTHESIS_REACH), textAfter(text, end, 5)];
  const isQuoted = /["“«'‘] ?(?:the )?$/i.test(before);
  if (/\([^()]*$/.test(before)) return isQuoted || (/\((?:\w{1,4} )?$/.test(before) && after.startsWith(')'));
  return start > 2 && isQuoted && /^[.,]?["”»](?:[.,;]|$)/.test(after);
}
