import { overlapY, type Span, widthOf } from '@pdfx/core/internal';
import { signatureFieldAt } from '@pdfx/languages';
import { leadOf } from '../line-parts.ts';
import { vocabulary } from '../vocabulary.ts';
import type { Piece } from './piece.ts';
import type { Side, Sides } from './sides.ts';

/** Stands for every name of the place to sign: "By:", "Per:", "Signed:". */
const SIGNING = 'signature';
/** A word or two before a colon, or a word before a blank or on its own under one. */
const FIELD = /^(?:[^\s:]+(?: [^\s:]+)? ?:|\p{L}+(?= ?_{3}|$))/u;

/** The colon or the blank is among this many words. A quick test that lines of prose fail. */
const FIELD_WORDS = 3;
const isFieldEnd = ({ text }: Span): boolean => text.includes(':') || text.includes('_');

function fieldOf({ line }: Piece, rightToLeft: boolean): string | undefined {
  if (!line || (line.words.length > FIELD_WORDS && !line.words.slice(0, FIELD_WORDS).some(isFieldEnd) && !rightToLeft))
    return undefined;
  const field = FIELD.exec(leadOf(line, rightToLeft))?.[0];
  if (!field) return undefined;
  const kind = signatureFieldAt(field.endsWith(':') ? field : `${field}:`, 0, vocabulary());
  if (kind === 'signature') return SIGNING;
  return kind || field.endsWith(':') ? field.toLowerCase() : undefined;
}

const isSigned = ({ words }: Piece): boolean => words.some(({ text }) => /^\/s\//i.test(text));

/** A block of names or an address has no more lines, and is at most this many times as wide as its twin. */
const TWINS = { lines: 8, width: 2.5 };
const BLANK = /^[_.…]{6}/;

function echoes(a: Piece, b: Piece): boolean {
  if (a.y1 !== b.y1 || !a.line || !b.line) return false;
  if (BLANK.test(a.words[0]!.text)) return BLANK.test(b.words[0]!.text);
  return (
    a.words.length > 1 &&
    [0, 1].every((at) => a.words[at]!.text === b.words[at]?.text && /^\p{L}+$/u.test(a.words[at]!.text))
  );
}

const widestOf = ({ edge }: Side): number => edge.reduce((widest, piece) => Math.max(widest, widthOf(piece)), 0);

/** Two short blocks that open alike, as in "For the Seller" and "For the Buyer", or that each have a line to sign on. */
function areTwins({ first, second }: Sides): boolean {
  if (second.edge.length > TWINS.lines) return false;
  const ratio = widestOf(first) / widestOf(second);
  if (Math.max(ratio, 1 / ratio) > TWINS.width) return false;
  const isBlank = ({ words }: Piece): boolean => BLANK.test(words[0]?.text ?? '');
  return second.edge.some(
    (piece, row) => (row === 0 || isBlank(piece)) && first.edge.some((other) => echoes(other, piece)),
  );
}

/** Blocks side by side repeat their fields: "Name:" faces "Name:", and a signature another. */
export function isMirrored(sides: Sides): boolean {
  const { first, second, rightToLeft } = sides;
  const facesSignature = (signed: Piece): boolean =>
    second.edge.some(
      (piece) => overlapY(piece, signed) > 0 && (isSigned(piece) || fieldOf(piece, rightToLeft) === SIGNING),
    );
  if (first.edge.filter(isSigned).some(facesSignature) || areTwins(sides)) return true;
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
