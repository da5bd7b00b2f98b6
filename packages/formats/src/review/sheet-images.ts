import { encodePng, type PageImage, type PageLayers, type Result } from '@pdfx/core';
import { greysOf } from '@pdfx/core/internal';
import { evidenceByPage, type PageEvidence, reasonToWithhold } from './evidence.ts';
import { paintRedacted } from './paint.ts';
import { asLayers } from './pixels.ts';
import { type Turn, turnsByPage, uprightImage } from './turn.ts';

/** All that it takes to draw one page of a result, as plain data that can cross threads. */
export interface SheetPlan {
  /** Its place in the result's pages. */
  index: number;
  pageNum: number;
  turn: Turn;
  /** The review page has it only under redaction. */
  evidence?: PageEvidence;
  /** Why it is to have no image. */
  withheld?: string;
}

export interface DrawnSheet {
  pageNum: number;
  /** Absent for a page that cannot be drawn. */
  png: Uint8Array | undefined;
}

/** Sharp at the width at which a page is shown. */
export const SHEET_DPI = 120;

export function planSheets(result: Result, withEvidence: boolean = result.pii.redacted): SheetPlan[] {
  const evidence = withEvidence ? evidenceByPage(result) : undefined;
  const turns = turnsByPage(result);
  return result.pages.map((page, index) => ({
    index,
    pageNum: page.pageNum,
    turn: turns.get(page.pageNum) ?? 0,
    evidence: evidence?.get(page.pageNum),
    // Drawing a page that is past a limit would do the same work without the limit.
    withheld:
      (result.pii.redacted ? reasonToWithhold(page, result) : undefined) ??
      (page.reason === 'past-limit' ? 'This page is past a limit.' : undefined),
  }));
}

function inGrey(rendering: PageImage | PageLayers, evidence: PageEvidence | undefined): PageImage {
  if (!evidence && 'data' in rendering) return rendering;
  const layers = asLayers(rendering);
  const { width, height, dpi } = layers;
  return { data: greysOf(evidence ? paintRedacted(layers, evidence).rgba : layers.shown), width, height, dpi };
}

/** The rendered page as it may be shown: a PNG of sixteen greys. */
export const finishSheet = (rendering: PageImage | PageLayers, { evidence, turn }: SheetPlan): Uint8Array =>
  encodePng(uprightImage(inGrey(rendering, evidence), turn), 4);
