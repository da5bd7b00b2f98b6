import { type Clause, deriveTable, type Result } from '@pdfx/core/internal';
import { contextOf, type LedPassage, textOf } from './lead-ins.ts';
import type { Passage } from './passages.ts';
import { type Fits, type Piece, SEPARATOR, splitTable, splitText } from './split.ts';

export interface Budget {
  maxTokens: number;
  countTokens(text: string): number;
}

/** A chunk before its small neighbours have joined it. */
export interface Draft extends Piece {
  /** The lead-ins that an earlier chunk holds, which this one repeats before its text. */
  context: string;
  /** Its first passage that opens nothing; until there is one, its last passage. */
  lead: LedPassage;
  /** The clause that it is cited by, after that clause's ancestors. */
  lineage: readonly Clause[];
}

/** The shares of the budget that repeated lead-ins may take, and that headings may take from the text under them. */
const CONTEXT_SHARE = 1 / 3;
const OPENING_SHARE = 2 / 3;

export const joined = (...texts: string[]): string => texts.filter(Boolean).join(SEPARATOR);

/** Cuts a passage's lineage at the outermost clause that fits in a chunk with all its children. */
function lineageCutter(
  result: Result,
  passages: readonly Passage[],
  { maxTokens, countTokens }: Budget,
): (passage: Passage) => readonly Clause[] {
  const sizes = new Map<Clause, number>();
  for (const passage of passages) {
    const tokens = passage.lineage.length > 0 ? countTokens(textOf(result, passage) + SEPARATOR) : 0;
    for (const clause of passage.lineage) sizes.set(clause, (sizes.get(clause) ?? 0) + tokens);
  }
  return ({ lineage }) =>
    lineage.slice(0, lineage.findIndex((clause) => sizes.get(clause)! <= maxTokens) + 1 || undefined);
}

function piecesOf({ blocks }: Result, { block: index, start, end }: Passage, fits: (place: number) => Fits): Piece[] {
  const block = blocks[index]!;
  if (!block.table) return splitText(block, start, end, fits);
  return splitTable(block, block.table, deriveTable(block.text, block.table).headers, fits);
}

export function extend(draft: Piece, { text, page, endPage }: Piece): void {
  draft.text = joined(draft.text, text);
  draft.page = Math.min(draft.page, page);
  draft.endPage = Math.max(draft.endPage, endPage);
}

/** One draft for each clause or section that fits, and as many as it takes for one that does not. */
export function draftChunks(result: Result, passages: readonly LedPassage[], budget: Budget): Draft[] {
  const { maxTokens, countTokens } = budget;
  const takes = (share: number, ...texts: string[]): boolean => countTokens(joined(...texts)) <= share * maxTokens;
  const languageOf = ({ block }: Passage): string => result.blocks[block]!.language;
  const citedLineage = lineageCutter(result, passages, budget);
  const drafts: Draft[] = [];

  function continues(last: Draft, passage: LedPassage, lineage: readonly Clause[]): boolean {
    if (last.lineage.at(-1) !== lineage.at(-1) || languageOf(last.lead) !== languageOf(passage)) return false;
    return lineage.length > 0 || last.lead.headings === passage.headings;
  }

  /** An opening passage needs room for the start of what it opens. */
  const textWithOpened = (index: number): string =>
    joined(...passages.slice(index, index + (passages[index]!.opens ? 2 : 1)).map((each) => textOf(result, each)));

  for (const [index, passage] of passages.entries()) {
    const lineage = citedLineage(passage);
    const last = drafts.at(-1);
    const isAwaited = last?.lead.opens && takes(OPENING_SHARE, last.context, last.text);
    const goesOn = last && (last.lead.opens || continues(last, passage, lineage));
    const host = isAwaited || (goesOn && takes(1, last.context, last.text, textWithOpened(index))) ? last : undefined;
    const context = contextOf(result, passage.leadIns, (text) => takes(CONTEXT_SHARE, text));
    const before = (place: number): string[] => (host && place === 0 ? [host.context, host.text] : [context]);
    const pieces = piecesOf(result, passage, (place) => (text) => takes(1, ...before(place), text));
    for (const [place, piece] of pieces.entries()) {
      if (!host || place > 0) drafts.push({ ...piece, context, lead: passage, lineage });
      else {
        extend(host, piece);
        if (host.lead.opens) Object.assign(host, { lead: passage, lineage });
      }
    }
  }
  return drafts;
}
