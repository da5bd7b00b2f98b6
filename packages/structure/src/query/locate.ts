import {
  type Block,
  type Clause,
  isBody,
  lineBoxes,
  type PageBox,
  PdfxError,
  rangeEndPage,
  rangePage,
  rangesText,
  type TextRange,
} from '@pdfx/core/internal';
import { skeleton } from '@pdfx/languages';
import { indexByPlace } from '../places.ts';
import { allCitable, type Structured } from './walk.ts';

export interface Location {
  /** The clause or recital whose own text, label or heading the passage starts in. */
  clause: Clause | null;
  page: number;
  endPage: number;
  /** One for each printed line. Plain text has none. */
  boxes: PageBox[];
  /** The passage as the document has it. */
  text: string;
  ranges: TextRange[];
}

/** The letters and digits of a document, with the place of each. */
interface Haystack {
  letters: string;
  blocks: number[];
  offsets: number[];
}

type ClauseIndex = ReturnType<typeof indexByPlace<Clause>>;

/** A point or comma between digits is kept, so that 1.5 is never found in 15. */
const DECIMAL_MARK = /^[\d٠-٩][.,٫][\d٠-٩]$/;
const ELLIPSIS = /\[\s?(?:\.{3}|…)\s?\]|\.\s?\.\s?\.|…/;
/** Letters that an ellipsis may stand for: about a page. */
const MAX_OMITTED = 3000;
const skeletons = new Map<string, string>();
const haystacks = new WeakMap<readonly Block[], Haystack>();
const clauseIndexes = new WeakMap<Structured, ClauseIndex>();

function lettersAt(text: string, at: number): string {
  const character = text[at]!;
  if (!skeletons.has(character)) skeletons.set(character, skeleton(character));
  return skeletons.get(character) || (character !== ' ' && DECIMAL_MARK.test(text.slice(at - 1, at + 2)) ? '.' : '');
}

function haystackOf(texts: readonly (readonly [number, string])[]): Haystack {
  const parts: string[] = [];
  const haystack: Haystack = { letters: '', blocks: [], offsets: [] };
  for (const [block, text] of texts) {
    let letters = '';
    for (let at = 0; at < text.length; at++) {
      const own = lettersAt(text, at);
      letters += own;
      for (let count = 0; count < own.length; count++) {
        haystack.blocks.push(block);
        haystack.offsets.push(at);
      }
    }
    parts.push(letters);
  }
  return { ...haystack, letters: parts.join('') };
}

/** The body, language by language and with footnotes last, so that nothing interrupts a passage that runs on. */
function readingsOf(blocks: readonly Block[]): [number, string][] {
  const body = [...blocks.entries()].filter(([, block]) => isBody(block));
  const strandOf = ({ kind, language }: Block): string => (kind === 'footnote' ? kind : language);
  const strands = new Set(body.map(([, block]) => strandOf(block)));
  const apart =
    strands.size > 1 ? [...strands].flatMap((strand) => body.filter(([, block]) => strandOf(block) === strand)) : [];
  return [...body, ...apart].map(([index, { text }]) => [index, text]);
}

/** Whether a match starts and ends with whole words: "30 days" is not in "130 days". */
function isWhole(blocks: readonly Block[], haystack: Haystack, from: number, to: number): boolean {
  const touches = (at: number, step: number): boolean => {
    const { text } = blocks[haystack.blocks[at]!]!;
    const neighbour = haystack.offsets[at]! + step;
    if (neighbour < 0 || neighbour >= text.length || lettersAt(text, neighbour) === '') return false;
    // Arabic joins "and" and its like to the next word, and a footnote's number can follow a word.
    return /[\d.]/.test(lettersAt(text, neighbour))
      ? /\d/.test(haystack.letters[at]!)
      : /[a-z]/.test(lettersAt(text, neighbour));
  };
  return !touches(from, -1) && !touches(to - 1, 1);
}

function search(
  blocks: readonly Block[],
  haystack: Haystack,
  [first, ...rest]: readonly string[],
): [number, number] | undefined {
  const { letters } = haystack;
  for (let from = letters.indexOf(first!); from >= 0; from = letters.indexOf(first!, from + 1)) {
    let to = from + first!.length;
    const isComplete = rest.every((piece) => {
      const gap = letters.slice(to, to + MAX_OMITTED + piece.length).indexOf(piece);
      to += gap + piece.length;
      return gap >= 0;
    });
    if (isComplete && isWhole(blocks, haystack, from, to)) return [from, to];
  }
  return undefined;
}

function rangesBetween({ blocks, offsets }: Haystack, from: number, to: number, texts: readonly Block[]): TextRange[] {
  const ranges: TextRange[] = [];
  for (let at = from; at < to; at++) {
    const block = blocks[at]!;
    if (ranges.at(-1)?.block !== block)
      ranges.push({ block, start: at === from ? offsets[at]! : 0, end: texts[block]!.text.length });
  }
  ranges.at(-1)!.end = offsets[to - 1]! + 1;
  return ranges;
}

/** Made once, since a long document is asked for many passages. */
function clauseIndexOf(result: Structured): ClauseIndex {
  const index = clauseIndexes.get(result) ?? indexByPlace(allCitable(result), (clause) => clause.ranges);
  clauseIndexes.set(result, index);
  return index;
}

/**
 * Finds a passage that was quoted from the document, whatever its case, white space, quotes, hyphens and accents.
 * An ellipsis in it stands for words left out. Gives the first place that has it, or null.
 */
export function locate(result: Structured, quote: string): Location | null {
  const clauseAt = clauseIndexOf(result);
  const { blocks } = result;
  if (typeof quote !== 'string' || !Array.isArray(blocks)) {
    throw new PdfxError('INVALID_OPTIONS', 'locate takes a result with its blocks, and a quote as a string.');
  }
  const pieces = quote
    .split(ELLIPSIS)
    .map((piece) => haystackOf([[0, piece]]).letters)
    .filter(Boolean);
  if (pieces.length === 0) return null;
  if (!haystacks.has(blocks)) haystacks.set(blocks, haystackOf(readingsOf(blocks)));
  const haystack = haystacks.get(blocks)!;
  const found = search(blocks, haystack, pieces);
  if (!found) return null;
  const ranges = rangesBetween(haystack, ...found, blocks);
  const [first] = ranges as [TextRange];
  return {
    clause: clauseAt(first) ?? clauseAt({ ...first, start: first.end - 1 }) ?? null,
    page: rangePage(blocks, first),
    endPage: rangeEndPage(blocks, ranges.at(-1)!),
    boxes: ranges.flatMap(({ block, start, end }) => lineBoxes(blocks[block]!, start, end)),
    text: rangesText(blocks, ranges),
    ranges,
  };
}
