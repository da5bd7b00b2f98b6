import { type Clause, deriveTable, type Result } from '@pdfx/core/internal';
import { type Passage, passagesOf } from './passages.ts';
import { type Fits, type Piece, splitTable, splitText } from './split.ts';

export interface Chunk {
  /** The same for the same output, and made from nothing else, so it says nothing about redacted values. */
  id: string;
  /** Shared by the chunks of one document. */
  documentId: string;
  text: string;
  /** Such as `Clause 14.2 (p. 8)`. */
  citation: string;
  /** The path of the clause that it is, or is part of. */
  clause: string | null;
  /** The headings and captions above it, outermost first. */
  headings: string[];
  pages: number[];
  language: string;
  /** The defined terms that it uses. */
  terms: string[];
}

export interface ChunkOptions {
  cite(place: Pick<Clause, 'path' | 'page' | 'endPage' | 'language' | 'schedule'>): string;
  maxTokens?: number;
  countTokens?(text: string): number;
  /** Keeps one language's side of a bilingual document. */
  language?: string;
}

const DEFAULT_MAX_TOKENS = 512;
/** Above what common tokenizers count for English, French and Arabic prose. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 3);

const SEPARATOR = '\n\n';
const ID_LENGTH = 24;

interface Draft extends Piece {
  /** Its first passage that is not a heading; until there is one, its last heading. */
  lead: Passage;
  /** The clause that it is cited by, after that clause's ancestors. */
  lineage: readonly Clause[];
}

/** Cuts a passage's lineage at the outermost clause that fits in a chunk with all its children. */
function lineageCutter(
  passages: readonly Passage[],
  tokensOf: (passage: Passage) => number,
  maxTokens: number,
): (passage: Passage) => readonly Clause[] {
  const sizes = new Map<Clause, number>();
  for (const passage of passages) {
    const tokens = passage.lineage.length > 0 ? tokensOf(passage) : 0;
    for (const clause of passage.lineage) sizes.set(clause, (sizes.get(clause) ?? 0) + tokens);
  }
  return ({ lineage }) =>
    lineage.slice(0, lineage.findIndex((clause) => sizes.get(clause)! <= maxTokens) + 1 || undefined);
}

function piecesOf({ blocks }: Result, { block: index, start, end }: Passage, fits: Fits): Piece[] {
  const block = blocks[index]!;
  if (!block.table) return splitText(block, start, end, fits);
  return splitTable(block, block.table, deriveTable(block.text, block.table).headers, fits);
}

function draftChunks(
  result: Result,
  { maxTokens = DEFAULT_MAX_TOKENS, countTokens = estimateTokens, language }: ChunkOptions,
): Draft[] {
  const { blocks } = result;
  const fits: Fits = (text) => countTokens(text) <= maxTokens;
  const passages = passagesOf(result, language);
  const tokensOf = ({ block, start, end }: Passage): number =>
    countTokens(blocks[block]!.text.slice(start, end) + SEPARATOR);
  const citedLineage = lineageCutter(passages, tokensOf, maxTokens);
  const drafts: Draft[] = [];
  for (const passage of passages) {
    const lineage = citedLineage(passage);
    for (const piece of piecesOf(result, passage, fits)) {
      const last = drafts.at(-1);
      const sameUnit =
        last &&
        last.lineage.at(-1) === lineage.at(-1) &&
        (lineage.length > 0 || last.lead.headings === passage.headings);
      const sameLanguage = last && blocks[last.lead.block]!.language === blocks[passage.block]!.language;
      if (last && (last.lead.heads || (sameUnit && sameLanguage)) && fits(last.text + SEPARATOR + piece.text)) {
        last.text += SEPARATOR + piece.text;
        last.page = Math.min(last.page, piece.page);
        last.endPage = Math.max(last.endPage, piece.endPage);
        if (last.lead.heads) Object.assign(last, { lead: passage, lineage });
      } else drafts.push({ ...piece, lead: passage, lineage });
    }
  }
  return drafts;
}

/** Finds whole terms, the longest first, also in the plural. */
function termFinder(result: Result): (text: string) => string[] {
  const terms = [...new Set(result.structure.definitions.map(({ term }) => term))]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  if (terms.length === 0) return () => [];
  const anyTerm = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  // Arabic writes "and", "in" and their like as the first letter of the next word.
  const pattern = new RegExp(`(?<![A-Za-zÀ-ÿ\\d])(${anyTerm})s?(?![A-Za-zÀ-ÿء-ي\\d])`, 'g');
  return (text) => [...new Set(Array.from(text.matchAll(pattern), (match) => match[1]!))];
}

// node:crypto is slow to load, and the other formats do without it.
const digest = (text: string): string =>
  process.getBuiltinModule('node:crypto').hash('sha256', text).slice(0, ID_LENGTH);

function trailOf({ lead, lineage }: Draft): string[] {
  const captions = lineage.flatMap(({ label, heading }) =>
    heading && !lead.headings.some((text) => text.includes(heading)) ? [`${label} ${heading}`] : [],
  );
  return [...lead.headings, ...captions];
}

/** Cuts the body along clauses and headings. Together the chunks hold all of it. */
export function toChunks(result: Result, options: ChunkOptions): Chunk[] {
  const documentId = digest(result.fullText);
  const termsIn = termFinder(result);
  const scheduleTitles = new Set(result.structure.schedules.map(({ title }) => title));
  const repeats = new Map<string, number>();
  return draftChunks(result, options).map((draft) => {
    const { text, page, endPage, lead } = draft;
    const clause = draft.lineage.at(-1);
    const { language } = result.blocks[lead.block]!;
    const schedule = clause ? clause.schedule : lead.headings.findLast((heading) => scheduleTitles.has(heading));
    repeats.set(text, (repeats.get(text) ?? 0) + 1);
    return {
      id: digest(`${documentId} ${repeats.get(text)} ${text}`),
      documentId,
      text,
      citation: options.cite({ path: clause?.path ?? '', page, endPage, language, schedule }),
      clause: clause?.path ?? null,
      headings: trailOf(draft),
      pages: Array.from({ length: endPage - page + 1 }, (_, index) => page + index),
      language,
      terms: termsIn(text),
    };
  });
}
