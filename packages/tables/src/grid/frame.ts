import type { Box, CellPlace } from '@pdfx/core';
import type { Phrase } from '../text/phrases.ts';
import type { Cut } from './cuts.ts';

export interface Cell extends CellPlace {
  phrases: Phrase[];
}

/** The rows and columns of a grid, before any cell spans several. */
export interface Frame {
  box: Box;
  /** The inner boundaries. */
  rowCuts: Cut[];
  columnCuts: Cut[];
  headerRows: number;
  /** Vertical lines part its columns. */
  walled: boolean;
}

export const columnEdge = ({ box, columnCuts }: Frame, column: number): number =>
  column === 0 ? box.x0 : (columnCuts[column - 1]?.at ?? box.x1);
export const rowEdge = ({ box, rowCuts }: Frame, row: number): number =>
  row === 0 ? box.y0 : (rowCuts[row - 1]?.at ?? box.y1);

export const middleX = (frame: Frame, column: number, span = 1): number =>
  (columnEdge(frame, column) + columnEdge(frame, column + span)) / 2;
export const middleY = (frame: Frame, row: number): number => (rowEdge(frame, row) + rowEdge(frame, row + 1)) / 2;
export const isFilled = (cell: Cell): boolean => cell.phrases.length > 0;
