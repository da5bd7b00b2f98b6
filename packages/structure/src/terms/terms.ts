import { LABEL_LENGTH, labelLength, skipSpace, type Vocabulary, WORD_START } from '@pdfx/languages';
import { MAX_ON_A_LINE } from '../clauses/candidates.ts';
import type { Node, NodeAt } from '../clauses/model.ts';
import { type Line, lengthOfParagraph, nextParagraph, paragraphText } from '../lines.ts';
import { parenthesisedTerms } from './parenthesised.ts';
import { quotedTerms, type Term } from './quoted.ts';
import { glossaryTerm, jointTerms, namesParty, shortNames, termBeforeVerb } from './unquoted.ts';

export interface FoundTerm extends Term {
  /** The index of the first line of its paragraph. */
  index: number;
  /** Whether it opens an entry, and is not defined in passing. */
  isEntry: boolean;
  /** Where the text of its paragraph starts, after any label. */
  textStart: number;
}

/** A list of definitions, in which a colon or a table's cell is enough to set a term off. */
interface Glossary {
  node: Node | undefined;
  /** Paragraphs that it can still go on without a term. */
  reach: number;
  /** Its entries so far whose term is in quotes. */
  quoted: number;
}

const GLOSSARY_REACH = 8;
/** After this many terms in quotes, words without them are no terms. */
const QUOTED_HABIT = 3;
/** Characters in a paragraph that can be the title of a glossary, and in the sentence that announces one. */
const MAX_TITLE_LENGTH = 60;
const MAX_ANNOUNCEMENT_LENGTH = 300;

const compile = (vocabulary: Vocabulary): RegExp => new RegExp(`${WORD_START}${vocabulary.any('glossaryCues')}`, 'i');

/** Whether a paragraph starts with words that announce definitions. */
export const announcesGlossary = (line: Line, vocabulary: Vocabulary): boolean =>
  vocabulary.compiled(compile).test(paragraphText(line, MAX_ANNOUNCEMENT_LENGTH));

export const isWithin = (node: Node | undefined, ancestor: Node | undefined): boolean =>
  node === ancestor || (node !== undefined && isWithin(node.parent, ancestor));

/** Where entries can start in a paragraph, each with its line: after a label or a caption, and on a line after a stop. */
function entryStarts(
  lines: readonly Line[],
  from: number,
  to: number,
  labelled: readonly Node[],
  vocabulary: Vocabulary,
): Map<number, number> {
  const starts = new Map<number, number>();
  for (let index = from; index < to; index++) {
    const { start, source } = lines[index]!;
    if (index === labelled[0]?.candidate.marker.index) continue;
    if (index === from || '.;'.includes(source.text[lines[index - 1]!.end - 1]!))
      starts.set(
        skipSpace(source.text, start + labelLength(source.text.slice(start, start + LABEL_LENGTH), vocabulary)),
        index,
      );
  }
  for (const { candidate, caption } of labelled) {
    const { start, next, index, line } = candidate.marker;
    starts.delete(start);
    starts.set(next, index);
    if (caption?.range.block === line.block && caption.next < line.end) starts.set(caption.next, index);
  }
  return starts;
}

function opensGlossary(line: Line, opening: Node | undefined, vocabulary: Vocabulary): boolean {
  const { text } = line.source;
  const cue = vocabulary.compiled(compile);
  const caption = opening?.caption?.range;
  if (caption?.block === line.block && cue.test(text.slice(caption.start, caption.end))) return true;
  const mayAnnounce = lengthOfParagraph(line) < MAX_TITLE_LENGTH || text[line.paragraphEnd - 1] === ':';
  return (
    mayAnnounce &&
    cue.test(text.slice(Math.max(line.start, line.paragraphEnd - MAX_ANNOUNCEMENT_LENGTH), line.paragraphEnd))
  );
}

/** Every defined term, in reading order. */
export function findTerms(
  lines: readonly Line[],
  nodes: readonly Node[],
  nodeAt: NodeAt,
  vocabulary: Vocabulary,
): FoundTerm[] {
  const found: FoundTerm[] = [];
  const parenthesised = parenthesisedTerms(lines, vocabulary);
  let glossary: Glossary | undefined;
  for (let index = 0, to = 0, upcoming = 0; index < lines.length; index = to) {
    to = nextParagraph(lines, index);
    const labelled: Node[] = [];
    while ((nodes[upcoming]?.candidate.marker.index ?? to) < to) labelled.push(nodes[upcoming++]!);
    const line = lines[index]!;
    if (line.source.kind === 'contents' || line.source.kind === 'footnote') continue;
    if (
      glossary &&
      (glossary.reach-- <= 0 || (glossary.node && !isWithin(nodeAt(line) ?? glossary.node, glossary.node)))
    )
      glossary = undefined;

    const starts = entryStarts(lines, index, to, labelled, vocabulary);
    const terms = quotedTerms(line, (at) => starts.has(at), vocabulary);
    if (glossary && terms.some(({ from }) => starts.has(from))) glossary.quoted++;
    for (const [start, at] of starts) {
      const isListed =
        (glossary !== undefined && glossary.quoted < QUOTED_HABIT && at === index) ||
        namesParty(lines[at]!, start, vocabulary);
      const term =
        termBeforeVerb(lines[at]!, start, isListed, vocabulary) ??
        (isListed ? glossaryTerm(lines, at, start, vocabulary) : undefined);
      terms.push(...(term ? [term] : isListed ? jointTerms(lines[at]!, start, vocabulary) : []));
    }
    if (glossary && terms.length > 0) glossary.reach = GLOSSARY_REACH;
    if (!glossary && opensGlossary(line, labelled[0], vocabulary))
      glossary = { node: nodeAt(line), reach: GLOSSARY_REACH, quoted: 0 };
    for (const term of shortNames(line, vocabulary)) terms.push(term);
    for (const term of parenthesised(line))
      if (!terms.some(({ range }) => range.end === term.range.end)) terms.push(term);
    if (terms.length === 0) continue;
    const textStart = Math.max(
      labelled.length > 0 ? line.start : starts.keys().next().value!,
      ...labelled
        .slice(0, MAX_ON_A_LINE)
        .map(({ candidate: { marker } }) => (marker.index === index ? marker.next : 0)),
    );
    for (const term of terms.sort((a, b) => a.range.start - b.range.start)) {
      found.push({
        index,
        isEntry: starts.has(term.from),
        textStart: textStart <= term.from ? textStart : line.start,
        ...term,
      });
    }
  }
  return found;
}
