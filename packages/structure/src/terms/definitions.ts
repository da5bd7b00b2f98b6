import type { Outline, TextRange } from '@pdfx/core';
import { skip, trimEnd } from '../characters.ts';
import type { Node } from '../clauses/tree.ts';
import { type Vocabulary, WORD_START } from '../languages/vocabulary.ts';
import { appendRange, type Line, nextParagraph, rangeOf } from '../lines.ts';
import { endingOf } from '../titles.ts';
import { openParenthesis, quotedTerms, type Term } from './quoted.ts';
import { leadingTerm, shortNames } from './unquoted.ts';

export type NodeAt = (place: TextRange) => Node | undefined;

export interface FoundTerm extends Term {
  /** The index of the first line of its paragraph. */
  index: number;
  /** Whether it opens an entry, and is not defined in passing. */
  isEntry: boolean;
}

/** Characters of a sentence that are given for a term that is defined in passing. */
const MAX_PASSING_LENGTH = 600;
/** Paragraphs that one definition can run over. */
const MAX_PARAGRAPHS = 40;
/** Paragraphs without a term after which a glossary outside any clause is over. */
const GLOSSARY_REACH = 3;
const SEPARATORS = /[\s,:–—-]{0,6}/y;
const SENTENCE_END = /(?<!\b[A-Z]|\b(?:Inc|Ltd|Co|Corp|No|St|Mr|Ms))[.؟](?=\s+[^\sa-z\d(])/g;

const compile = (vocabulary: Vocabulary): RegExp => new RegExp(`${WORD_START}${vocabulary.any('glossaryCues')}`, 'i');

const isWithin = (node: Node | undefined, ancestor: Node | undefined): boolean =>
  node === ancestor || (node !== undefined && isWithin(node.parent, ancestor));

/** Where entries can start in a paragraph: after a label or a caption, and on a line after a full stop. */
function entryStarts(
  lines: readonly Line[],
  from: number,
  to: number,
  labels: ReadonlyMap<number, Node[]>,
): Map<number, number> {
  const starts = new Map<number, number>();
  for (let index = from; index < to; index++) {
    const { start, end, source, block } = lines[index]!;
    const nodes = labels.get(index);
    if (!nodes && (index === from || '.;'.includes(source.text[lines[index - 1]!.end - 1]!))) starts.set(start, index);
    for (const { candidate, caption } of nodes ?? []) {
      starts.set(candidate.marker.next, index);
      if (caption?.range.block === block && caption.next < end) starts.set(caption.next, index);
    }
  }
  return starts;
}

/** Every defined term, in reading order. */
export function findTerms(
  lines: readonly Line[],
  nodes: readonly Node[],
  nodeAt: NodeAt,
  vocabulary: Vocabulary,
): FoundTerm[] {
  const cue = vocabulary.compiled(compile);
  const labels = new Map<number, Node[]>();
  for (const node of nodes) {
    const { index } = node.candidate.marker;
    if (labels.has(index)) labels.get(index)!.push(node);
    else labels.set(index, [node]);
  }
  const found: FoundTerm[] = [];
  let glossary: { node: Node | undefined; reach: number } | undefined;
  for (let index = 0, to = 0; index < lines.length; index = to) {
    to = nextParagraph(lines, index);
    const line = lines[index]!;
    const { text, kind } = line.source;
    if (kind === 'contents' || kind === 'footnote') continue;
    const node = nodeAt(line);
    if (glossary && (glossary.node ? !isWithin(node, glossary.node) : glossary.reach-- <= 0)) glossary = undefined;
    const starts = entryStarts(lines, index, to, labels);
    const terms = [...quotedTerms(line, (at) => starts.has(at), vocabulary), ...shortNames(line, vocabulary)];
    const opening = labels.get(index)?.[0];
    const isHeadOfGlossary =
      opening?.caption &&
      cue.test(
        lines[index]!.block === opening.caption.range.block
          ? text.slice(opening.caption.range.start, opening.caption.range.end)
          : '',
      );
    for (const [start, at] of starts) {
      // An item of a definition's own list defines nothing.
      const isListed = glossary !== undefined && !isHeadOfGlossary && at === index;
      const term = leadingTerm(lines, at, start, isListed, vocabulary);
      if (term) terms.push(term);
    }
    for (const term of terms.sort((a, b) => a.range.start - b.range.start))
      found.push({ ...term, index, isEntry: starts.has(term.from) });
    if (glossary && terms.length > 0) glossary.reach = GLOSSARY_REACH;
    const mayAnnounce = line.paragraphEnd - line.start < 60 || text[line.paragraphEnd - 1] === ':';
    if (
      !glossary &&
      (isHeadOfGlossary ||
        (mayAnnounce && cue.test(text.slice(Math.max(line.start, line.paragraphEnd - 300), line.paragraphEnd))))
    ) {
      glossary = { node, reach: GLOSSARY_REACH };
    }
  }
  return found;
}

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
