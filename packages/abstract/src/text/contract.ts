import { type Block, pageAt, type Structure } from '@pdfx/core';
import {
  type DateMention,
  findDates,
  findPeriods,
  guessLanguage,
  type PeriodMention,
  type Vocabulary,
} from '@pdfx/languages';
import { cite, type StructureOptions } from '@pdfx/structure';
import type { Evidence, Fact } from '../types.ts';
import { Cues } from './cues.ts';
import { type Sentence, sentencesOf } from './sentences.ts';

/** A sentence that has a date has digits in a row or between marks, or a year in words. */
const MAY_HOLD_DATE = /[\d٠-٩۰-۹]{4}|\/\d\d|thousand|\bmil|ألف/i;
/** Characters before the first clause, or from the start where there is none, in which a contract introduces itself. */
const OPENING_LENGTH = 2500;
const MAX_OPENING_LENGTH = 12_000;
/** Characters in a fact's quote, unless the value needs more. */
const QUOTE_LENGTH = 700;

/** A document, read into sentences. */
export class Contract {
  readonly structure: Structure;
  readonly sentences: readonly Sentence[];
  readonly cues: Cues;
  readonly #options: StructureOptions | undefined;
  readonly #dates = new Map<Sentence, DateMention[]>();
  readonly #languages = new Map<Block, string>();

  constructor(blocks: readonly Block[], structure: Structure, vocabulary: Vocabulary, options?: StructureOptions) {
    this.structure = structure;
    this.sentences = sentencesOf(blocks, structure.clauses, vocabulary);
    this.#options = options;
    const main = structure.clauses[0]?.language;
    for (const { block } of this.sentences) {
      if (this.#languages.has(block)) continue;
      const language = block.language === 'und' ? guessLanguage(block.text, vocabulary) : block.language;
      this.#languages.set(block, language === 'und' ? (main ?? language) : language);
    }
    const known = new Set(this.#languages.values());
    this.cues = Cues.of(
      vocabulary.for(
        vocabulary.languages.map(({ code }) => code).filter((code) => known.has(code) || known.has('und')),
      ),
    );
  }

  languageOf(sentence: Sentence): string {
    return this.#languages.get(sentence.block)!;
  }

  /** The cover, the title, the parties and the recitals. */
  get opening(): Sentence[] {
    const first = this.sentences.findIndex(({ clause }) => clause);
    let length = 0;
    const end = this.sentences.findIndex(({ text, index }) => {
      const start = length;
      length += text.length;
      return start > (index < first ? MAX_OPENING_LENGTH : OPENING_LENGTH);
    });
    return this.sentences.slice(0, end < 0 ? undefined : end);
  }

  datesIn(sentence: Sentence): DateMention[] {
    if (!MAY_HOLD_DATE.test(sentence.text)) return [];
    if (!this.#dates.has(sentence)) this.#dates.set(sentence, findDates(sentence.text, this.cues.vocabulary));
    return this.#dates.get(sentence)!;
  }

  periodsIn(sentence: Sentence): PeriodMention[] {
    return findPeriods(sentence.text, this.cues.vocabulary);
  }

  /** The sentences of the clauses and schedules that a sentence refers to. */
  referredTo({ text, clause }: Sentence): Sentence[] {
    const references = this.structure.references.filter(
      (reference) => reference.clause === (clause?.id ?? null) && text.includes(reference.text),
    );
    return references.flatMap(({ target, schedule }) => {
      if (target) return this.sentences.filter((other) => other.clause?.id === target);
      const start = this.sentences.findLastIndex((other) => schedule?.startsWith(other.text));
      return start < 0
        ? []
        : this.sentences.filter(
            ({ index, block }) => index > start && block.page === this.sentences[start]!.block.page,
          );
    });
  }

  /** A quote of sentences that follow each other. */
  evidence(sentences: readonly Sentence[], quote: string = this.#quote(sentences)): Evidence {
    const [first] = sentences as [Sentence];
    const { clause, block, at } = first;
    const page = pageAt(block, at.start) || block.page;
    const citation = cite({ language: this.languageOf(first), ...clause, page, endPage: page }, this.#options);
    return { quote, citation, clause: clause?.id ?? null, page };
  }

  /** A quote that stands in no sentence, as a party's name in a signature block may. */
  evidenceOn(page: number, quote: string): Evidence {
    return { quote, citation: cite({ page }, this.#options), clause: null, page };
  }

  /** A value that a sentence states at an offset. Of a very long sentence, the words around the value are quoted. */
  fact(value: string, sentence: Sentence, at: number, note?: string): Fact {
    const { text } = sentence;
    const start =
      at < QUOTE_LENGTH / 2 || text.length < QUOTE_LENGTH ? 0 : text.indexOf(' ', at - QUOTE_LENGTH / 2) + 1;
    const end = text.indexOf(' ', start + QUOTE_LENGTH);
    const quote = text.slice(Math.min(start, at), end < 0 ? undefined : end);
    return { value, ...this.evidence([sentence], quote), ...(note && { note }) };
  }

  /** The labels of later limbs are quoted too, so that the passage reads as it is printed. */
  #quote(sentences: readonly Sentence[]): string {
    const pieces = sentences.map(({ text, clause, at }, place) => {
      const opensClause =
        place > 0 && clause && clause !== sentences[place - 1]!.clause && clause.ranges[1]?.start === at.start;
      return opensClause ? `${clause.label} ${text}` : text;
    });
    return pieces.join(' ');
  }
}
