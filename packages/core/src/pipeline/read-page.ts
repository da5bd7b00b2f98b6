import { toPdfxError } from '../errors.ts';
import type { PageSummary } from '../model/document.ts';
import { emptyGeometry, type PageGeometry, type Span } from '../model/geometry.ts';
import type { OcrBackend, OcrPage } from '../ocr/backend.ts';
import { decideOcr, type OcrDecision, type OcrMode } from '../ocr/decision.ts';
import { scanResolution } from '../ocr/ink.ts';
import { mergeReading } from '../ocr/merge.ts';
import { hasUnreadPicture } from '../ocr/pictures.ts';
import type { WarningCode } from '../warnings.ts';
import { recognizePage } from './recognize.ts';
import type { OpenFile } from './slots.ts';

export interface ReadOptions {
  ocr: OcrMode;
  languages: readonly string[];
  textDensityThreshold: number;
  /** For one backend and one page. */
  ocrSeconds?: number;
  signal?: AbortSignal;
}

/** A page's text layer, and whether it will do. */
export interface AssessedPage {
  geometry: PageGeometry;
  decision: OcrDecision;
  /** OCR was asked for, whatever the decision. */
  forced: boolean;
}

export interface SourcedPage extends Pick<PageSummary, 'source' | 'reason' | 'confidence'> {
  geometry: PageGeometry;
  skew?: number;
}

/** At or below this confidence a page is rated poor, and gets a warning. */
const LOW_CONFIDENCE = 70;

const warn = ({ warnings, pageNum }: PageGeometry, code: WarningCode, message: string): void =>
  void warnings.push({ code, message, page: pageNum });

export const wantsOcr = ({ decision, forced }: AssessedPage): boolean => decision.needsOcr || forced;

function unread(pageNum: number, reason: 'past-limit' | 'unreadable', message: string): AssessedPage {
  const geometry = emptyGeometry(pageNum, 0, 0);
  warn(geometry, reason === 'past-limit' ? 'PAGE_LIMIT' : 'PAGE_UNREADABLE', message);
  // Rendering a page that is past a limit would do the same work without the limit.
  return {
    geometry,
    decision: { needsOcr: reason === 'unreadable', reason, trusted: [], readable: [] },
    forced: false,
  };
}

export const pastLimit = (pageNum: number, message: string): AssessedPage => unread(pageNum, 'past-limit', message);

export async function assessPage(file: OpenFile, pageNum: number, options: ReadOptions): Promise<AssessedPage> {
  try {
    const geometry = await file.readPage(pageNum);
    return { geometry, decision: decideOcr(geometry, options.textDensityThreshold), forced: options.ocr === 'force' };
  } catch (cause) {
    const { code, message } = toPdfxError(cause, 'DAMAGED_PDF', 'The page could not be read');
    return unread(pageNum, code === 'LIMIT_EXCEEDED' ? 'past-limit' : 'unreadable', message);
  }
}

/** A page whose text pass failed has no size until it is drawn. */
async function withSize(render: OcrPage['render'], geometry: PageGeometry): Promise<PageGeometry | undefined> {
  if (geometry.width > 0) return geometry;
  try {
    const { width, height, dpi } = await render(72);
    return { ...geometry, width: (width * 72) / dpi, height: (height * 72) / dpi };
  } catch (cause) {
    warn(geometry, 'OCR_FAILED', toPdfxError(cause, 'OCR_FAILED', 'OCR failed').message);
    return undefined;
  }
}

async function readByOcr(
  render: OcrPage['render'],
  { geometry: given, decision, forced }: AssessedPage,
  backends: readonly OcrBackend[],
  { languages, ocrSeconds: timeout, signal }: ReadOptions,
): Promise<SourcedPage | undefined> {
  const geometry = await withSize(render, given);
  if (!geometry) return undefined;
  const { pageNum, width, height } = geometry;
  const page = { pageNum, width, height, scanDpi: scanResolution(geometry), render };
  const options = { languages, timeout, signal, warn: warn.bind(null, geometry) };
  const recognized = await recognizePage(page, backends, options);
  if (!recognized) return undefined;
  const { reading, source } = recognized;
  const confidence = Math.round(reading.confidence);
  if (confidence <= LOW_CONFIDENCE) {
    warn(
      geometry,
      'LOW_CONFIDENCE',
      `OCR is unsure of this page (confidence ${confidence}): words may be wrong or missing.`,
    );
  } else if (reading.unreadWriting) {
    warn(geometry, 'LOW_CONFIDENCE', 'Some writing on this page, such as an entry by hand, could not be read.');
  }
  return {
    geometry: mergeReading(geometry, forced ? [] : decision.trusted, reading),
    source,
    reason: forced ? 'forced' : decision.reason,
    confidence,
    skew: reading.skew,
  };
}

const lengthOf = (spans: readonly Span[]): number => spans.reduce((sum, span) => sum + span.text.length, 0);

/** What is left of a page that OCR should have read. */
function withoutOcr({ geometry, decision: { reason, readable } }: AssessedPage): SourcedPage {
  if (reason !== 'garbled-text') return { geometry, source: 'unread', reason, confidence: 0 };
  const share = lengthOf(readable) / lengthOf(geometry.spans);
  warn(
    geometry,
    'GARBLED_TEXT',
    'The text layer is garbled. What is not language was left out; the rest may have wrong letters.',
  );
  const source = share < 0.5 ? 'unread' : 'text-layer';
  return { geometry: { ...geometry, spans: readable }, source, reason, confidence: Math.round(80 * share) };
}

/** Settles where a page's text comes from: its text layer, the first backend that succeeds, or nowhere. */
export async function sourcePage(
  render: OcrPage['render'],
  page: AssessedPage,
  backends: readonly OcrBackend[],
  options: ReadOptions,
): Promise<SourcedPage> {
  const { geometry, decision } = page;
  const read = wantsOcr(page) && backends.length > 0 && (await readByOcr(render, page, backends, options));
  if (read) return read;
  if (!decision.needsOcr && decision.reason !== 'past-limit') {
    if (hasUnreadPicture(geometry))
      warn(geometry, 'PICTURE_UNREAD', 'A large picture was not read. Forced OCR reads any text in it.');
    return { geometry, source: 'text-layer', reason: decision.reason, confidence: 100 };
  }
  if (decision.needsOcr && backends.length === 0) warn(geometry, 'OCR_NEEDED', 'The page needs OCR, which is off.');
  return withoutOcr(page);
}
