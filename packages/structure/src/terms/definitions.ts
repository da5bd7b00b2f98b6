import type { Outline, TextRange } from '@pdfx/core';
import { skip, trimEnd } from '../characters.ts';
import type { NodeAt } from '../clauses/tree.ts';
import type { Vocabulary } from '../languages/vocabulary.ts';
import { appendRange, type Line, nextParagraph, rangeOf } from '../lines.ts';
import { endingOf } from '../titles.ts';
import { openParenthesis, type Term } from './quoted.ts';
import { type FoundTerm, isWithin } from './terms.ts';

/** Characters of a sentence that are given for a term that is defined in passing. */
const MAX_PASSING_LENGTH = 600;
/** Paragraphs that one definition can run over. */
const MAX_PARAGRAPHS = 40;
const SEPARATORS = /[\s,:–—-]{0,6}/y;
const SENTENCE_END = /(?<!\b[A-Z]|\b(?:Inc|Ltd|Co|Corp|No|St|Mr|Ms))[.؟](?=\s+[^\sa-z\d(])/g;

function sentenceEnds(text: string): number[] {
  return [...text.matchAll(SENTENCE_END)].map(({ index }) => index + 1);
}

/** The words that a term in parentheses stands for: its sentence so far, from the last such term. */
function meaningBefore(line: Line, term: Term, previous: Term | undefined): TextRange[] {
  const { text } = line.source;
  const floor = Math.max(line.start, term.from - MAX_PASSING_LENGTH);
  const parenthesis = openParenthesis(text.slice(floor, term.from));
  const end = parenthesis >= 0 ? floor + parenthesis : term.from;
  let start = floor + (sentenceEnds(text.slice(floor, end)).at(-1) ?? 0);
  if (start === floor && floor > line.start) start = text.indexOf(' ', floor);
  if (parenthesis >= 0 && previous?.range.block === line.block && previous.to > start && previous.to < end - 8)
    start = previous.to;
  start = Math.min(skip(/[\s),;]{0,6}/y, text, start), end);
  return start < end ? [rangeOf(line, start, trimEnd(text, start, end))] : [];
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
          ? meaningBefore(lines[term.index]!, term, previous)
          : meaningAfter(lines, term, entries[upcoming], nodeAt, vocabulary);
      // (the "Buyer") can stand on a line of its own, under the name.
      const above = lines[term.index - 1];
      if (definition.length === 0 && term.meaning === 'precedes' && above)
        definition = [
          rangeOf(above, Math.max(0, above.end - MAX_PASSING_LENGTH, above.source.table ? above.start : 0), above.end),
        ];
    }
    return { term: term.range, definition, clause: nodeAt(term.range)?.clause.id };
  });
}
