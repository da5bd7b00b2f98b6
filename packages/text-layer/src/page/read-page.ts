import { emptyGeometry, type PageGeometry, PdfxError, type Span } from '@pdfx/core/internal';
import { overlapsAny } from '../annotations/annotation.ts';
import type { Annotated } from '../annotations/paint.ts';
import type { Shape } from '../content/canvas.ts';
import type { Loss } from '../content/painter.ts';
import { composeLetters } from '../visible/compose.ts';
import { type Concealed, summarize } from '../visible/concealed.ts';
import { markDecorations } from '../visible/decorations.ts';
import { dropOverprint } from '../visible/overprint.ts';
import { RunIndex } from '../visible/run-index.ts';
import { withholdUnseen } from '../visible/sight.ts';
import { fillBlanks } from './blanks.ts';
import { addGraphics } from './graphics.ts';
import type { PaintedPage } from './paint-page.ts';
import { buildSpans } from './spans.ts';
import { concealmentWarnings, lossWarnings } from './warnings.ts';

/** A page that is read but for one question, which only its pixels can answer. */
export interface PageDraft {
  geometry: PageGeometry;
  concealed: Concealed;
  losses: Set<Loss>;
  /** The unseen words among the spans that claim to be the text of an image. */
  transcript: Span[];
  pictures: Shape[];
}

const EMPTY_BOXES = new Set(['☐', '□', '❑', '○']);

/** A tick takes the place of the empty box that the page prints under it. */
function withAnnotated(spans: Span[], annotated: Annotated): Span[] {
  if (annotated.spans.length === 0) return spans;
  const isReplaced = (span: Span): boolean => EMPTY_BOXES.has(span.text) && overlapsAny(span, annotated.spans);
  return spans.filter((span) => !isReplaced(span)).concat(annotated.spans);
}

export function draftPage({ painter: { canvas, losses }, frame, annotated }: PaintedPage, pageNum: number): PageDraft {
  const lostContent = losses.has('content') || losses.has('picture');
  if (lostContent && canvas.glyphCount === 0 && !canvas.shapes.some(({ kind }) => kind === 'image'))
    throw new PdfxError('DAMAGED_PDF', "The page's content is damaged or missing.");
  const withheld = withholdUnseen(canvas, frame.box);
  const baselines = new RunIndex(canvas.runs);
  dropOverprint(canvas, baselines);
  const concealed = summarize(canvas, withheld);
  if (canvas.hasOverlays) composeLetters(canvas, baselines);
  const strikes = markDecorations(canvas, frame.box, baselines);
  const { spans, transcript } = buildSpans(canvas);
  canvas.release();

  const geometry = emptyGeometry(pageNum, frame.box.x1, frame.box.y1);
  const words = withAnnotated(spans, annotated);
  geometry.spans = canvas.hasOverlays || annotated.spans.length > 0 ? fillBlanks(words) : words;
  geometry.comments = annotated.comments;
  geometry.links = annotated.links.filter((link) => !overlapsAny(link, concealed.covered));
  addGraphics(geometry, canvas.shapes, strikes);
  return { geometry, concealed, losses, transcript, pictures: canvas.shapes.filter(({ placement }) => placement) };
}

export function finishPage({ geometry, concealed, losses }: PageDraft): PageGeometry {
  const { pageNum } = geometry;
  geometry.warnings = [...lossWarnings(losses, pageNum), ...concealmentWarnings(concealed.reasons, pageNum)];
  return geometry;
}
