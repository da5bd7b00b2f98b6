import type { BodyKind } from '@pdfx/core';
import { isCaption } from '../labels.ts';
import type { Row } from './row.ts';

export function kindOf(rows: readonly Row[]): BodyKind {
  const { label, lead } = rows[0]!;
  const { kind } = rows.at(-1)!;
  if (kind) return kind;
  if (label !== 'item' && isCaption(lead)) return 'caption';
  return label === 'bullet' || label === 'item' ? 'list-item' : 'paragraph';
}
