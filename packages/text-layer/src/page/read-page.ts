import { emptyGeometry, type PageGeometry, PdfxError, type Span } from '@pdfx/core/internal';
import { overlapsAny } from '../annotations/annotation.ts';
import type { Typed } from '../annotations/paint.ts';
import { applyCarets } from '../annotations/replacements.ts';
import type { Shape } from '../content/canvas.ts';
import type { Loss } from '../content/painter.ts';
import { composeLetters } from '../visible/compose.ts';
import { type Concealed, isWorthAWarning, summarize } from '../visible/concealed.ts';
import { markDecorations } from '../visible/decorations.ts';
import { dropOverprint } from '../visible/overprint.ts';
import { RunIndex } from '../visible/run-index.ts';
import type { Sight } from '../visible/sight.ts';
import { markBars } from './bars.ts';
import { fillBlanks } from './blanks.ts';
import { addGraphics } from './graphics.ts';
import type { PaintedPage } from './paint-page.ts';
import { buildSpans } from './spans.ts';
import { EMPTY_BOXES, readTickBoxes } from './tick-boxes.ts';
import { concealmentWarnings, lossWarnings } from './warnings.ts';

/** A page that is read but for one question, which only its pixels can answer. */
export interface PageDraft {
  geometry: PageGeometry;
  concealed: Concealed;
  losses: Set<Loss>;
  /** The unseen words among the spans that claim to be the text of an image. */
  transcript: Span[];
  shapes: Shape[];
}

function seenWords(typed: readonly Typed[], sight: Sight, { reasons }: Concealed): Span[] {
  return typed.flatMap(({ word, order }) => {
    const reason = sight.concealmentOf(word, order);
    if (reason && isWorthAWarning(word.text)) reasons.add(reason);
    return reason ? [] : word;
  });
}

/** A tick takes the place of the empty box that the page prints under it. */
function withTyped(spans: Span[], typed: Span[]): Span[] {
  if (typed.length === 0) return spans;
  const isReplaced = (span: Span): boolean => EMPTY_BOXES.has(span.text) && overlapsAny(span, typed);
  return spans.filter((span) => !isReplaced(span)).concat(typed);
}

export function draftPage(
  { painter: { canvas, losses }, frame, annotated }: PaintedPage,
  sight: Sight,
  pageNum: number,
): PageDraft {
  const lostContent = losses.has('content') || losses.has('picture');
  if (lostContent && canvas.glyphCount === 0 && !canvas.shapes.some(({ kind }) => kind === 'image'))
    throw new PdfxError('DAMAGED_PDF', "The page's content is damaged or missing.");
  const baselines = new RunIndex(canvas.runs);
  dropOverprint(canvas, baselines);
  const concealed = summarize(canvas, sight.withheld);
  if (canvas.hasOverlays) composeLetters(canvas, baselines);
  const strikes = markDecorations(canvas, frame.box, baselines);
  const { spans, transcript } = buildSpans(canvas);
  canvas.release();

  const geometry = emptyGeometry(pageNum, frame.box.x1, frame.box.y1);
  const typed = seenWords(annotated.typed, sight, concealed);
  const ticks = readTickBoxes(withTyped(spans, typed), canvas.shapes, frame.box);
  geometry.spans = canvas.hasOverlays || typed.length > 0 ? fillBlanks(ticks.spans) : ticks.spans;
  geometry.comments = annotated.comments;
  if (annotated.carets.length > 0) applyCarets(geometry, annotated.carets);
  geometry.links = annotated.links.filter((link) => !overlapsAny(link, concealed.covered));
  addGraphics(geometry, canvas.shapes, new Set([...strikes, ...ticks.read]));
  return { geometry, concealed, losses, transcript, shapes: canvas.shapes };
}

export function finishPage({ geometry, concealed, losses, shapes }: PageDraft): PageGeometry {
  const { pageNum, width, height } = geometry;
  geometry.spans = markBars(geometry.spans, shapes, concealed, { x0: 0, y0: 0, x1: width, y1: height });
  geometry.warnings = [...lossWarnings(losses, pageNum), ...concealmentWarnings(concealed, pageNum)];
  return geometry;
}
