import { type Block, type Clause, isBody, type Structure, type TextRange } from '@pdfx/core/internal';
import { walkClauses } from '@pdfx/structure';

/** A stretch of one block that belongs to one clause, or to none. */
export interface Piece extends TextRange {
  clause?: Clause;
  /** The clauses around that one, the outermost first. */
  parents: readonly Clause[];
  /** Where the clause's number ends, if the piece starts with it. */
  labelEnd?: number;
}

function piecesByBlock({ clauses, recitals = [] }: Structure): Map<number, Piece[]> {
  const byBlock = new Map<number, Piece[]>();
  for (const { clause, parents } of [...clauses, ...recitals].flatMap((root) => [...walkClauses(root)])) {
    for (const [index, range] of clause.ranges.entries()) {
      if (!byBlock.has(range.block)) byBlock.set(range.block, []);
      byBlock.get(range.block)!.push({ ...range, clause, parents, ...(index === 0 && { labelEnd: range.end }) });
    }
  }
  return byBlock;
}

/** Gives every character of a block to a piece, so that no text escapes the comparison. */
function covering(block: number, { text }: Block, owned: Piece[] = []): Piece[] {
  const pieces: Piece[] = [];
  for (const piece of owned.toSorted((a, b) => a.start - b.start)) {
    const last = pieces.at(-1);
    if (last && last.clause === piece.clause) continue;
    if (last) last.end = piece.start;
    else if (/[\p{L}\p{N}]/u.test(text.slice(0, piece.start)))
      pieces.push({ block, start: 0, end: piece.start, parents: [] });
    pieces.push({ ...piece, start: pieces.length === 0 ? 0 : piece.start, end: text.length });
  }
  return pieces.length > 0 ? pieces : [{ block, start: 0, end: text.length, parents: [] }];
}

function rowsOf(text: string, piece: Piece): Piece[] {
  return [...text.slice(piece.start, piece.end).matchAll(/[^\n]+/g)].map(({ index, 0: row }) => ({
    ...piece,
    start: piece.start + index,
    end: piece.start + index + row.length,
    labelEnd: index === 0 ? piece.labelEnd : undefined,
  }));
}

/**
 * The body in pieces. A table of contents only repeats the headings, with page numbers.
 * Footnotes come last, since where one stands depends on the page breaks.
 */
export function piecesOf(blocks: readonly Block[], structure: Structure): Piece[] {
  const owned = piecesByBlock(structure);
  const body = [...blocks.entries()].filter(([, block]) => isBody(block) && block.kind !== 'contents');
  const isNote = ([, { kind }]: [number, Block]): boolean => kind === 'footnote';
  return [...body.filter((entry) => !isNote(entry)), ...body.filter(isNote)].flatMap(([index, block]) => {
    const pieces = covering(index, block, owned.get(index));
    return block.table ? pieces.flatMap((piece) => rowsOf(block.text, piece)) : pieces;
  });
}
