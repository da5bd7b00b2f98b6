import { type Block, type Clause, isBody, type TextRange } from '@pdfx/core/internal';
import { startsInLowerCase, type Vocabulary } from '@pdfx/languages';

/** A sentence, a limb of a list, a heading, or a row of a table. */
export interface Sentence {
  index: number;
  text: string;
  /** Where it starts. */
  at: TextRange;
  block: Block;
  clause?: Clause;
  /** The captions of its clause and of those above it, or else the last heading. */
  captions: string;
  /** The sentence that ends in a colon and introduces the list that this one is in. */
  leadIn?: Sentence;
  /** Whether it is a heading or a clause's caption. */
  isTitle: boolean;
}

interface Owned extends TextRange {
  clause: Clause;
  captions: string;
  part: 'label' | 'caption' | 'text';
}

const STOP = /[.!?؟]["”’»)]*\s+(?=["“«([]?[A-ZÀ-Ý\u0621-\u064a])/g;
const LAST_WORD = /[^\s(“"]*$/;
/** Characters in a word that is looked at before a stop. */
const WORD_REACH = 16;
const ENDS_OPEN = /[a-zà-ÿ\u0621-\u064a,\d]$/;
/** The digits of "two (2) years", which look like a label where they start a line. */
const REPEATED_NUMBER = /^\(\d+\) /;

function ownedRanges(clauses: readonly Clause[], above: string, byBlock: Map<number, Owned[]>): Map<number, Owned[]> {
  for (const clause of clauses) {
    const captions = clause.heading ? `${clause.heading}\n${above}` : above;
    for (const [place, range] of clause.ranges.entries()) {
      const part = place === 0 ? 'label' : place === 1 && clause.heading ? 'caption' : 'text';
      if (!byBlock.has(range.block)) byBlock.set(range.block, []);
      byBlock.get(range.block)!.push({ ...range, clause, captions, part });
    }
    ownedRanges(clause.children, captions, byBlock);
  }
  return byBlock;
}

/** An initial, a word with stops in it such as "U.S.", or a short form such as "Inc." or "Mr." ends no sentence. */
function isAbbreviation(word: string, vocabulary: Vocabulary): boolean {
  if (word.length === 1 || /^(?:[^.\d]{1,2}\.)+[^.\d]{1,2}$/.test(word)) return true;
  const parties = vocabulary.topic('parties');
  const isShortForm =
    parties.has('finalForms', word) || parties.has('addressWords', word) || vocabulary.has('companyForms', word);
  return (
    (word.length <= 4 && isShortForm) ||
    parties.has('honorifics', word) ||
    vocabulary.topic('contracts').has('abbreviations', word)
  );
}

function* sentenceSpans(text: string, from: number, to: number, vocabulary: Vocabulary): Generator<[number, number]> {
  const piece = text.slice(from, to);
  let start = 0;
  for (const { 0: stop, index } of piece.matchAll(STOP)) {
    const word = LAST_WORD.exec(piece.slice(Math.max(start, index - WORD_REACH), index))![0];
    if (stop[0] === '.' && word.length < 8 && isAbbreviation(word, vocabulary)) continue;
    yield [from + start, from + index + stop.trimEnd().length];
    start = index + stop.length;
  }
  yield [from + start, to];
}

function* rowSpans(text: string): Generator<[number, number]> {
  for (const { 0: row, index } of text.matchAll(/.+/g)) yield [index, index + row.length];
}

/** A block's text, divided where a clause's label, caption or text starts. What no clause owns has no owner. */
function* piecesOf({ text }: Block, owned: Owned[]): Generator<[from: number, to: number, owner?: Owned]> {
  let at = 0;
  for (const range of owned.sort((a, b) => a.start - b.start)) {
    if (range.start > at) yield [at, range.start];
    if (range.part !== 'label') yield [range.start, range.end, range];
    at = range.end;
  }
  yield [at, text.length];
}

/** The body's sentences in reading order, without labels, contents and footnotes. */
export function sentencesOf(blocks: readonly Block[], clauses: readonly Clause[], vocabulary: Vocabulary): Sentence[] {
  const owners = ownedRanges(clauses, '', new Map());
  const sentences: Sentence[] = [];
  let heading = '';
  let leadIn: Sentence | undefined;

  function add(block: Block, at: TextRange, owner: Owned | undefined): void {
    const text = block.text.slice(at.start, at.end).trim();
    if (!/[^\s.:–—-]/.test(text)) return;
    const isTitle = owner ? owner.part === 'caption' : block.kind === 'heading';
    const clause = owner?.clause;
    const last = sentences.at(-1);
    // A page or a column can cut a sentence in two blocks.
    if (last && !last.isTitle && !block.table && last.clause === clause && last.at.block !== at.block) {
      if (startsInLowerCase(text.replace(REPEATED_NUMBER, '')) && ENDS_OPEN.test(last.text)) {
        last.text += ` ${text}`;
        return;
      }
    }
    if (isTitle && !owner) heading = text;
    if (leadIn && !(last === leadIn || startsInLowerCase(text) || /(?:;|,|\b(?:and|or))$/.test(last!.text)))
      leadIn = undefined;
    const captions = owner?.captions || heading;
    sentences.push({ index: sentences.length, text, at, block, clause, captions, leadIn, isTitle });
    if (text.endsWith(':')) leadIn = sentences.at(-1);
  }

  for (const [index, block] of blocks.entries()) {
    if (!isBody(block) || block.kind === 'contents' || block.kind === 'footnote') continue;
    const owned = owners.get(index) ?? [];
    // A row is read across its cells, unless the cells hold clauses of their own.
    if (block.table && owned.every(({ part }) => part === 'text')) {
      for (const [start, end] of rowSpans(block.text)) add(block, { block: index, start, end }, owned[0]);
      continue;
    }
    for (const [from, to, owner] of piecesOf(block, owned))
      for (const [start, end] of sentenceSpans(block.text, from, to, vocabulary))
        add(block, { block: index, start, end }, owner);
  }
  return sentences;
}
