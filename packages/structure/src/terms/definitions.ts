import type { Outline, TextRange } from '@pdfx/core';
import { skip, trimEnd, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { NodeAt } from '../clauses/model.ts';
import { appendRange, type Line, nextParagraph, rangeOf, rangesOf } from '../lines.ts';
import { endingOf } from '../titles.ts';
import { openParenthesis } from './quoted.ts';
import { type FoundTerm, isWithin } from './terms.ts';

/** Characters of a sentence that are given for a term that is defined in passing. */
const MAX_PASSING_LENGTH = 600;
/** Paragraphs that one definition can run over. */
const MAX_PARAGRAPHS = 40;
/** Lines of a name and its address. */
const MAX_NAME_LINES = 6;
const SEPARATORS = /[\s,:–—-]{0,6}/y;
const SENTENCE_END = /(?<!\b[A-Z]|\b(?:Inc|Ltd|Co|Corp|No|St|Mr|Ms))[.؟](?=\s+[^\sa-z\d(])/g;

const compile = (vocabulary: Vocabulary) => ({
  naming: new RegExp(`,? (?:${vocabulary.any('verbs')} )?${vocabulary.any('namingPhrases')}`, 'i'),
  /** In the opening sentence, a party's description starts after "between". */
  toParty: new RegExp(`^[^(]{0,200}?${WORD_START}${vocabulary.any('partyCues')}:? (?=[^a-z])`),
  lead: new RegExp(`[\\s),;،]{0,6}(?:${vocabulary.any('conjunctions')} )?`, 'iy'),
});

function sentenceEnds(text: string): number[] {
  return [...text.matchAll(SENTENCE_END)].map(({ index }) => index + 1);
}

/** The words that a term in parentheses stands for: its sentence so far, from the last such term. */
function meaningBefore(
  lines: readonly Line[],
  term: FoundTerm,
  previous: FoundTerm | undefined,
  vocabulary: Vocabulary,
): TextRange[] {
  const line = lines[term.index]!;
  const { text } = line.source;
  const { naming, lead, toParty } = vocabulary.compiled(compile);
  const floor = Math.max(term.textStart, term.from - MAX_PASSING_LENGTH);
  const before = text.slice(floor, term.from);
  const parenthesis = openParenthesis(before);
  const sentence =
    sentenceEnds(before.slice(0, parenthesis < 0 ? undefined : parenthesis)).at(-1) ??
    (floor > term.textStart ? before.indexOf(' ') + 1 : 0);
  const named = parenthesis < 0 ? before.slice(sentence).search(naming) : -1;
  const end = parenthesis >= 0 ? floor + parenthesis : named >= 0 ? floor + sentence + named : term.from;
  const afterPrevious = parenthesis >= 0 && previous?.index === term.index && previous.to < end ? previous.to : 0;
  const from = Math.max(floor + sentence, afterPrevious);
  const start = skip(lead, text, from + (toParty.exec(text.slice(from, end))?.[0].length ?? 0));
  if (start < end) return [rangeOf(line, start, trimEnd(text, start, end))];
  // (the "Buyer") can stand on a line of its own, under the name.
  let above = term.index - 1;
  while (above > 0 && !lines[above]!.opens && term.index - above < MAX_NAME_LINES) above--;
  return afterPrevious === 0 && above >= 0 ? rangesOf(lines, above, term.index) : [];
}

/** What follows a term: its sentence, or for an entry its paragraph and any list that it announces. */
function meaningAfter(
  lines: readonly Line[],
  term: FoundTerm,
  nextEntry: FoundTerm | undefined,
  nodeAt: NodeAt,
  vocabulary: Vocabulary,
): TextRange[] {
  let line = lines[term.index]!;
  const { text } = line.source;
  const start = Math.min(skip(SEPARATORS, text, term.to), line.paragraphEnd);
  let end = nextEntry?.index === term.index ? nextEntry.from : line.paragraphEnd;
  if (!term.isEntry) {
    const rest = text.slice(start, Math.min(line.paragraphEnd, start + MAX_PASSING_LENGTH));
    end = start + (sentenceEnds(rest)[0] ?? rest.length);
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
    if (!isWithin(owner, node) || (isFinished && !(count > 0 && owner !== node))) break;
    line = next;
    end = line.paragraphEnd;
    appendRange(ranges, rangeOf(line, line.start, end));
  }
  return ranges;
}

export function definitionsOf(
  lines: readonly Line[],
  terms: readonly FoundTerm[],
  nodeAt: NodeAt,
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
          ? meaningBefore(lines, term, previous, vocabulary)
          : meaningAfter(lines, term, entries[upcoming], nodeAt, vocabulary);
    }
    return { term: term.range, definition, clause: nodeAt(term.range)?.clause.id };
  });
}
