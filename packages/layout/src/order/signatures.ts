import { overlapY } from '@pdfx/core/internal';
import { signatureFieldAt } from '@pdfx/languages';
import { leadOf } from '../line-parts.ts';
import { vocabulary } from '../vocabulary.ts';
import type { Piece } from './piece.ts';
import type { Sides } from './sides.ts';

/** Stands for every name of the place to sign: "By:", "Per:", "Signed:". */
const SIGNING = 'signature';
/** A word or two before a colon, or a word before a blank or on its own under one. */
const FIELD = /^(?:[^\s:]+(?: [^\s:]+)? ?:|\p{L}+(?= ?_{3}|$))/u;

function fieldOf({ line }: Piece, rightToLeft: boolean): string | undefined {
  if (!line) return undefined;
  const field = FIELD.exec(leadOf(line, rightToLeft))?.[0];
  if (!field) return undefined;
  const kind = signatureFieldAt(field.endsWith(':') ? field : `${field}:`, 0, vocabulary());
  if (kind === 'signature') return SIGNING;
  return kind || field.endsWith(':') ? field.toLowerCase() : undefined;
}

const isSigned = ({ words }: Piece): boolean => words.some(({ text }) => /^\/s\//i.test(text));

/** Blocks side by side repeat their fields: "Name:" faces "Name:", and a signature another. */
export function isMirrored({ first, second, rightToLeft }: Sides): boolean {
  const facesSignature = (signed: Piece): boolean =>
    second.edge.some(
      (piece) => overlapY(piece, signed) > 0 && (isSigned(piece) || fieldOf(piece, rightToLeft) === SIGNING),
    );
  if (first.edge.filter(isSigned).some(facesSignature)) return true;
  const fields = new Set(second.edge.flatMap((piece) => fieldOf(piece, rightToLeft) ?? []));
  if (fields.size === 0) return false;
  const mirrored = new Set<string>();
  for (const [index, piece] of first.pieces.entries()) {
    const outer = first.pieces[rightToLeft ? index + 1 : index - 1];
    if (outer && overlapY(outer, piece) > 0) continue;
    const field = fieldOf(piece, rightToLeft);
    if (field && fields.has(field) && second.edge.some((other) => overlapY(piece, other) > -piece.size))
      mirrored.add(field);
  }
  return mirrored.size > 1 || mirrored.has(SIGNING);
}
