import type { Block, Line, PageGeometry } from '@pdfx/core';
import type { LabelKind } from '@pdfx/languages';

export const MAX_HEADING_LINES = 4;

/** How a paragraph is set: what the join needs to know once the page's geometry is gone. */
export interface Look {
  lines: number;
  label: LabelKind | undefined;
  font: string;
  color: number;
  bold: boolean;
  underlined: boolean;
  centred: boolean;
  rightToLeft: boolean;
  /** Its structure type in a tagged file, or ''. */
  role: string;
  /** In ems: how far its first line starts inside its others, or inside the margin if it has no other. */
  indent: number;
  /** In ems. */
  width: number;
  /** In ems: the widest gap between words, apart from the one after a label. */
  widestGap: number;
  /** Its last line reaches the margin. */
  filled: boolean;
  /** Which region of its page it stands in. */
  region: number;
}

/** A block before the join. Tables and furniture have no look. */
export interface Draft extends Block {
  look?: Look;
}

export function withoutLook(draft: Draft): Block {
  if (!draft.look) return draft;
  // Field by field, because a rest pattern is slow. A block with a look has no other fields.
  const { kind, text, words, page, language, size, confidence, level } = draft;
  const block: Block = { kind, text, words, page, language, size };
  if (confidence !== undefined) block.confidence = confidence;
  if (level !== undefined) block.level = level;
  return block;
}

/** Puts the upright lines of a page in reading order. */
export type Flow = (page: PageGeometry, lines: Line[]) => Draft[];
