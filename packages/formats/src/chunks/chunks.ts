import type { Clause, Result } from '@pdfx/core';
import { documentsToWrite } from '../body.ts';
import { type Draft, draftChunks, joined } from './drafts.ts';
import { withLeadIns } from './lead-ins.ts';
import { type Merged, mergeSmall, sharedStart } from './merge.ts';
import { passagesOf } from './passages.ts';

export interface Chunk {
  /** The same for the same output, and made from nothing else, so it says nothing about redacted values. */
  id: string;
  /** Shared by the chunks of one file. */
  documentId: string;
  /** The name of the attachment that it comes from, whose pages and clauses it gives. */
  attachment?: string;
  text: string;
  /** How many characters at the start of `text` repeat a lead-in that an earlier chunk holds. */
  overlap: number;
  /** Such as `Clause 14.2 (p. 8)`. */
  citation: string;
  /** The path of the clause that it is, or is part of. Of several, their parent's, or else the longest one's. */
  clause: string | null;
  /** The headings and captions above it, outermost first. */
  headings: string[];
  pages: number[];
  language: string;
  /** The defined terms that it uses. */
  terms: string[];
}

export interface ChunkOptions {
  cite(place: Pick<Clause, 'path' | 'citedAs' | 'page' | 'endPage' | 'language' | 'schedule' | 'instrument'>): string;
  maxTokens?: number;
  countTokens?(text: string): number;
  /** Keeps one language's side of a bilingual document. */
  language?: string;
}

const DEFAULT_MAX_TOKENS = 512;
/** Above what common tokenizers count for English, French and Arabic prose. */
const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 3);

const ID_LENGTH = 24;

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

function trailOf({ lead }: Draft, lineage: readonly Clause[]): string[] {
  const captions = lineage.flatMap(({ label, heading }) =>
    heading && !lead.headings.some((text) => text.includes(heading)) ? [`${label} ${heading}`] : [],
  );
  return [...lead.headings, ...captions];
}

/** Such as `Section 4–6`: the words that both ends share stand once. */
function span(first: string, last: string): string {
  const words = last.split(' ');
  return `${first}–${words.slice(sharedStart(words.slice(0, -1), first.split(' ')).length).join(' ')}`;
}

type Place = Parameters<ChunkOptions['cite']>[0];

/** The clause or the run of clauses that a chunk holds, for each schedule that it reaches into. */
function placesOf({ blocks, structure }: Result, { parts, lead }: Merged): Place[] {
  const { language } = blocks[lead.block]!;
  const scheduleOf = ({ lineage, lead }: Draft): string | undefined =>
    lineage[0]
      ? lineage[0].schedule
      : lead.headings.findLast((text) => structure.schedules.some(({ title }) => title === text));
  return [...new Set(parts.map(scheduleOf))].map((schedule) => {
    const own = parts.filter((part) => scheduleOf(part) === schedule);
    const pages = {
      page: Math.min(...own.map(({ page }) => page)),
      endPage: Math.max(...own.map(({ endPage }) => endPage)),
    };
    const lineages = own.map(({ lineage }) => lineage).filter(({ length }) => length > 0);
    const [firsts = [], lasts = []] = [lineages[0], lineages.at(-1)];
    const [first, last] = [firsts.at(-1), lasts.at(-1)];
    if (!first || !last) return { path: '', ...pages, language, schedule };
    const parent = sharedStart(firsts, lasts).at(-1);
    const citedAs = first.citedAs && last.citedAs && span(first.citedAs, last.citedAs);
    const place =
      parent === first || parent === last ? parent : { ...first, path: span(first.path, last.path), citedAs };
    return { ...place, ...pages, language, schedule };
  });
}

function cut(result: Result, options: ChunkOptions): Omit<Chunk, 'id' | 'documentId'>[] {
  const { maxTokens = DEFAULT_MAX_TOKENS, countTokens = estimateTokens } = options;
  const budget = { maxTokens, countTokens };
  const passages = withLeadIns(result, passagesOf(result, options.language));
  const termsIn = termFinder(result);
  return mergeSmall(result, draftChunks(result, passages, budget), budget).map((merged) => {
    const { parts, page, endPage } = merged;
    const text = joined(merged.context, merged.text);
    const longest = parts.reduce((best, part) => (part.text.length > best.text.length ? part : best));
    const shared = parts.map(({ lineage }) => lineage).reduce(sharedStart);
    const lineage = shared.length > 0 ? shared : longest.lineage;
    return {
      text,
      overlap: text.length - merged.text.length,
      citation: placesOf(result, merged)
        .map((place) => options.cite(place))
        .join('; '),
      clause: lineage.at(-1)?.path ?? null,
      headings: trailOf(longest, lineage),
      pages: Array.from({ length: endPage - page + 1 }, (_, index) => page + index),
      language: result.blocks[longest.lead.block]!.language,
      terms: termsIn(text),
    };
  });
}

/** Cuts the body along clauses and headings. Together the chunks hold all of it but its tables of contents. */
export function toChunks(result: Result, options: ChunkOptions): Chunk[] {
  const documentId = digest(result.fullText);
  const repeats = new Map<string, number>();
  return documentsToWrite(result, options).flatMap(({ name, document }) =>
    cut(document, options).map((chunk) => {
      const { text, citation } = chunk;
      repeats.set(text, (repeats.get(text) ?? 0) + 1);
      const attached = name !== undefined && { attachment: name, citation: `${name}, ${citation}` };
      return { id: digest(`${documentId} ${repeats.get(text)} ${text}`), documentId, ...chunk, ...attached };
    }),
  );
}
