import type { Box } from '@pdfx/core';
import { type Font, LOST_FONT } from '../fonts/font.ts';
import type { ColorSpace } from '../pdfjs/colors.ts';
import type { Matrix } from './matrix.ts';
import type { Outline } from './outline.ts';

/** The graphics state, as far as it bears on what a reader sees. Its values are replaced, never changed. */
export interface State {
  /** From user space to the page as it is displayed. */
  ctm: Matrix;
  clip: Box;
  /** Absent when the clip is all of its box. */
  clipOutline: Outline | undefined;
  fillSpace: ColorSpace | undefined;
  strokeSpace: ColorSpace | undefined;
  fillColor: number;
  strokeColor: number;
  /** Its entry among the resources, and the colour that its content starts with. */
  fillPattern: { entry: unknown; tint: number } | undefined;
  fillAlpha: number;
  strokeAlpha: number;
  blendMode: string;
  softMask: boolean;
  /** What the transparency groups around it leave of its opacity. */
  groupAlpha: number;
  /** The blend mode of those groups, or `Masked` when one has a soft mask. */
  groupBlendMode: string;
  lineWidth: number;
  dashed: boolean;
  /** Lines reach half their width beyond their ends. */
  capped: boolean;
  font: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  textMode: number;
}

/** V8 takes -0 for a fraction, and so does not lay states out anew when a field first holds one. */
export const initialState = (ctm: Matrix, clip: Box): State => ({
  ctm,
  clip,
  clipOutline: undefined,
  fillSpace: undefined,
  strokeSpace: undefined,
  fillColor: 0,
  strokeColor: 0,
  fillPattern: undefined,
  fillAlpha: 1,
  strokeAlpha: 1,
  blendMode: 'Normal',
  softMask: false,
  groupAlpha: 1,
  groupBlendMode: 'Normal',
  lineWidth: 1,
  dashed: false,
  capped: false,
  font: LOST_FONT,
  fontSize: -0,
  charSpacing: -0,
  wordSpacing: -0,
  horizontalScale: 1,
  leading: -0,
  rise: -0,
  textMode: 0,
});

/** Field by field, which is fifty times faster than spreading. */
export function copyState(state: State, copy: State = initialState(state.ctm, state.clip)): State {
  copy.ctm = state.ctm;
  copy.clip = state.clip;
  copy.clipOutline = state.clipOutline;
  copy.fillSpace = state.fillSpace;
  copy.strokeSpace = state.strokeSpace;
  copy.fillColor = state.fillColor;
  copy.strokeColor = state.strokeColor;
  copy.fillPattern = state.fillPattern;
  copy.fillAlpha = state.fillAlpha;
  copy.strokeAlpha = state.strokeAlpha;
  copy.blendMode = state.blendMode;
  copy.softMask = state.softMask;
  copy.groupAlpha = state.groupAlpha;
  copy.groupBlendMode = state.groupBlendMode;
  copy.lineWidth = state.lineWidth;
  copy.dashed = state.dashed;
  copy.capped = state.capped;
  copy.font = state.font;
  copy.fontSize = state.fontSize;
  copy.charSpacing = state.charSpacing;
  copy.wordSpacing = state.wordSpacing;
  copy.horizontalScale = state.horizontalScale;
  copy.leading = state.leading;
  copy.rise = state.rise;
  copy.textMode = state.textMode;
  return copy;
}

/** How paint meets the page: `Normal`, another blend mode, or `Masked`. */
export function blendingOf({ softMask, blendMode, groupBlendMode }: State): string {
  if (softMask) return 'Masked';
  return groupBlendMode === 'Normal' ? blendMode : groupBlendMode;
}
