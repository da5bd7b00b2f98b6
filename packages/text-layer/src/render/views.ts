import type { Box } from '@pdfx/core';

/** A region of a page in three renderings, as RGBA. */
export interface Views {
  region: Box;
  /** Pixels a point. */
  scale: number;
  width: number;
  height: number;
  /** As a reader sees it. */
  shown: Uint8Array;
  /** With no text. */
  bare: Uint8Array;
  /** Its text alone, black on white. */
  letters: Uint8Array;
}

/** Enough for the stem of a small letter to fill a pixel. */
export const VIEW_DPI = 150;

/** Whether the renderer runs an operation, by its name and operands. It is asked in their order. */
export type Filter = (operation: string, operands: readonly unknown[]) => boolean;

export const WITHOUT_TEXT: Filter = (operation) => operation !== 'showText';

const PLACES_TEXT =
  /^(dependency|save|restore|transform|(begin|end)(Text|Annotation|MarkedContent\w*)|paintFormXObject\w+|moveText|nextLine|showText|set(\w+Spacing|HScale|Leading\w*|Font|TextRise|TextMatrix))$/;

export const TEXT_ALONE: Filter = (operation) => PLACES_TEXT.test(operation);
