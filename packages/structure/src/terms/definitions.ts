import type { Outline, TextRange } from '@pdfx/core';
import { matchesOf, skip, skipSpace, trimEnd, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { NodeAt } from '../clauses/model.ts';
import { appendRange, type Line, nextParagraph, paragraphStart, rangeOf, rangesOf, textOf } from '../lines.ts';
import { endingOf } from '../titles.ts';
import { openParenthesis } from './quoted.ts';
import { type FoundTerm, isWithin } from './terms.ts';

/** Characters of a sentence that are given for a term that is defined in passing. */
const MAX_PASSING_LENGTH = 600;
/** Paragraphs that one definition can run over. */
const MAX_PARAGRAPHS = 40;
/** Lines of a party's name and address, and characters in the last paragraph of them. */
const MAX_PARTY_LINES = 14;
const MAX_ADDRESS_LENGTH = 200;
const SEPARATORS = /[\s,:،؛–—-]{0,6}/y;

const compile = (vocabulary: Vocabulary) => ({
  naming: new RegExp(`,? (?:${vocabulary.any('verbs')} )?${vocabulary.any('namingPhrases')}`, 'i'),
  /** In the opening sentence, a party's description starts after "between". */
  toParty: new RegExp(`^[^(]{0,200}?${WORD_START}${vocabulary.any('partyCues')}:? (?=[^a-z])`),
  sentenceEnd: new RegExp(
    `[.؟](?<!(?:\\b[A-Za-z]|${WORD_START}${vocabulary.phrases('addressAbbreviations')}|${WORD_START}${vocabulary.topic('prose').phrases('abbreviations')})\\.)(?=\\s+\\S)`,
    'gi',
  ),
  /** What stands above a party's name: "Between:", or "and" on its own. */
  beforeParty: new RegExp(
    `${WORD_START}${vocabulary.any('partyCues')}[\\s:-]*$|(?:^|[,;)]\\s)[\\s-]*${vocabulary.any('conjunctions')}[\\s:-]*$`,
    'i',
  ),
  lead: new RegExp(`[\\s),;،]{0,6}(?:${vocabulary.any('conjunctions')} )?`, 'iy'),
});

function sentenceEnds(text: string, vocabulary: Vocabulary): number[] {
  const ends = matchesOf(vocabulary.compiled(compile).sentenceEnd, text).map(({ index }) => index + 1);
  return ends.filter((end) => !/[a-z\d(]/.test(text[skipSpace(text, end)]!));
}

/** A party's name and the start of its address, where they stand in paragraphs of their own above its term. */
function partyAbove(
  lines: readonly Line[],
  term: FoundTerm,
  previous: FoundTerm | undefined,
  vocabulary: Vocabulary,
): TextRange[] {
  const { beforeParty } = vocabulary.compiled(compile);
  for (let from = term.index; from > 0 && term.index - from < MAX_PARTY_LINES; from = paragraphStart(lines, from - 1)) {
    const above = paragraphStart(lines, from - 1);
    const followsParty =
      above === previous?.index && previous.meaning === 'precedes' && lines[above]!.paragraphEnd - previous.to < 4;
    if (followsParty || beforeParty.test(textOf(lines[from - 1]!))) return rangesOf(lines, from, term.index);
  }
  return [];
}

/** The words that a term in parentheses stands for: its sentence so far, from the last such term. */
function meaningBefore(
  lines: readonly Line[],
  term: FoundTerm,
  previous: FoundTerm | undefined,
  isInClause: boolean,
  vocabulary: Vocabulary,
): TextRange[] {
  const line = lines[term.index]!;
  const { text } = line.source;
  const { naming, lead, toParty } = vocabulary.compiled(compile);
  const floor = Math.max(term.textStart, term.from - MAX_PASSING_LENGTH);
  const before = text.slice(floor, term.from);
  const parenthesis = openParenthesis(before);
  const sentence =
    sentenceEnds(before.slice(0, parenthesis < 0 ? undefined : parenthesis), vocabulary).at(-1) ??
    (floor > term.textStart ? before.indexOf(' ') + 1 : 0);
  const named = parenthesis < 0 ? before.slice(sentence).search(naming) : -1;
  const end = parenthesis >= 0 ? floor + parenthesis : named >= 0 ? floor + sentence + named : term.from;
  const afterPrevious = parenthesis >= 0 && previous?.index === term.index && previous.to < end ? previous.to : 0;
  const from = Math.max(floor + sentence, afterPrevious);
  const start = skip(lead, text, from + (toParty.exec(text.slice(from, end))?.[0].length ?? 0));
  const own = start < end ? [rangeOf(line, start, trimEnd(text, start, end))] : [];
  const isTail = from === line.start && start === from && end - start < MAX_ADDRESS_LENGTH && !isInClause;
  const above =
    isTail || (own.length === 0 && afterPrevious === 0) ? partyAbove(lines, term, previous, vocabulary) : [];
  if (above.length + own.length > 0 || afterPrevious > 0 || term.index === 0) return [...above, ...own];
  // (the "Goods") can stand on a line of its own, under what it names.
  return rangesOf(lines, paragraphStart(lines, term.index - 1), term.index);
}

interface Surroundings {
  nodeAt: NodeAt;
  /** The lines on which the items of a definition's own list start. */
  itemLines: ReadonlySet<number>;
}

/** What follows a term: its sentence, or for an entry its paragraph and any list that it announces. */
function meaningAfter(
  lines: readonly Line[],
  term: FoundTerm,
  nextEntry: FoundTerm | undefined,
  { nodeAt, itemLines }: Surroundings,
  vocabulary: Vocabulary,
): TextRange[] {
  let line = lines[term.index]!;
  const { text } = line.source;
  const start = Math.min(skip(SEPARATORS, text, term.to), line.paragraphEnd);
  let end = nextEntry?.index === term.index ? nextEntry.from : line.paragraphEnd;
  if (!term.isEntry) {
    const rest = text.slice(start, Math.min(line.paragraphEnd, start + MAX_PASSING_LENGTH));
    end = start + (sentenceEnds(rest, vocabulary)[0] ?? rest.length);
  }
  const ranges = start < end ? [rangeOf(line, start, trimEnd(text, start, end))] : [];
  const node = nodeAt(term.range);
  let index = term.index;
  for (let count = 0; end === line.paragraphEnd && count < MAX_PARAGRAPHS; count++) {
    const isFinished =
      ranges.length > 0 && (line.source.table || endingOf(line.source.text, line.start, end, vocabulary) === 'stop');
    index = nextParagraph(lines, index);
    const next = lines[index];
    if (!next || index >= (nextEntry?.index ?? Infinity) || next.source.kind === 'heading') break;
    const owner = nodeAt(next);
    if (!isWithin(owner, node) || (isFinished && !itemLines.has(index) && !(count > 0 && owner !== node))) break;
    line = next;
    end = line.paragraphEnd;
    appendRange(ranges, rangeOf(line, line.start, end));
  }
  return ranges;
}

export function definitionsOf(
  lines: readonly Line[],
  terms: readonly FoundTerm[],
  surroundings: Surroundings,
  vocabulary: Vocabulary,
): Outline['definitions'] {
  const entries = terms.filter(({ isEntry }) => isEntry);
  let upcoming = 0;
  let definition: TextRange[] = [];
  return terms.map((term, place) => {
    const previous = terms[place - 1];
    const isPast = (entry?: FoundTerm): boolean =>
      entry !== undefined && (entry.index - term.index || entry.from - term.from) <= 0;
    while (isPast(entries[upcoming])) upcoming++;
    if (previous?.index !== term.index || previous.from !== term.from) {
      definition =
        term.meaning === 'precedes'
          ? meaningBefore(lines, term, previous, surroundings.nodeAt(term.range) !== undefined, vocabulary)
          : meaningAfter(lines, term, entries[upcoming], surroundings, vocabulary);
    }
    return { term: term.range, definition, clause: surroundings.nodeAt(term.range)?.clause.id };
  });
}
