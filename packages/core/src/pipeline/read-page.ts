import { toPdfxError } from '../errors.ts';
import { sum } from '../lists.ts';
import type { PageSummary } from '../model/document.ts';
import { emptyGeometry, type PageGeometry, type Span } from '../model/geometry.ts';
import type { OcrBackend, OcrPage, OcrReading } from '../ocr/backend.ts';
import { decideOcr, type OcrDecision, type OcrMode } from '../ocr/decision.ts';
import { onlyWithin } from '../ocr/gaps.ts';
import { scanResolution } from '../ocr/ink.ts';
import { markRecognized, mergeReading } from '../ocr/merge.ts';
import { isDoubtful, mendDoubts, windowOn, withPictureText } from '../ocr/patch.ts';
import { areWorthAWarning, type Picture, picturesOf } from '../ocr/pictures.ts';
import type { WarningCode } from '../warnings.ts';
import { type Recognized, recognizePage } from './recognize.ts';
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
  /** Those that may hold text, on a page that is not read whole by OCR. */
  pictures: Picture[];
}

export interface SourcedPage extends Pick<PageSummary, 'source' | 'reason' | 'confidence'> {
  geometry: PageGeometry;
  skew?: number;
}

/** At or below this confidence a page is rated poor, and gets a warning. */
const LOW_CONFIDENCE = 70;

const warn = ({ warnings, pageNum }: PageGeometry, code: WarningCode, message: string): void =>
  void warnings.push({ code, message, page: pageNum });

export const wantsOcr = ({ decision, forced, pictures }: AssessedPage): boolean =>
  decision.needsOcr || forced || pictures.length > 0;

function unread(pageNum: number, reason: 'past-limit' | 'unreadable', message: string): AssessedPage {
  const geometry = emptyGeometry(pageNum, 0, 0);
  warn(geometry, reason === 'past-limit' ? 'PAGE_LIMIT' : 'PAGE_UNREADABLE', message);
  // Rendering a page that is past a limit would do the same work without the limit.
  return {
    geometry,
    decision: { needsOcr: reason === 'unreadable', reason, trusted: [], readable: [] },
    forced: false,
    pictures: [],
  };
}

export const pastLimit = (pageNum: number, message: string): AssessedPage => unread(pageNum, 'past-limit', message);

export async function assessPage(file: OpenFile, pageNum: number, options: ReadOptions): Promise<AssessedPage> {
  try {
    const geometry = await file.readPage(pageNum);
    const decision = decideOcr(geometry, options.textDensityThreshold);
    const keepsText = !decision.needsOcr || decision.reason === 'doubtful-words';
    let pictures = keepsText ? picturesOf(geometry) : [];
    if (pictures.length > 0 && options.ocr === 'auto' && file.findPrint)
      pictures = await file.findPrint(pageNum, pictures);
    return { geometry, decision, forced: options.ocr === 'force', pictures };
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

async function recognize(
  render: OcrPage['render'],
  geometry: PageGeometry,
  backends: readonly OcrBackend[],
  { languages, ocrSeconds: timeout, signal }: ReadOptions,
): Promise<Recognized | undefined> {
  const { pageNum, width, height } = geometry;
  const page = { pageNum, width, height, scanDpi: scanResolution(geometry), render };
  const options = { languages, timeout, signal, warn: warn.bind(null, geometry) };
  const recognized = await recognizePage(page, backends, options);
  return recognized && { ...recognized, reading: markRecognized(recognized.reading) };
}

function warnOfConfidence(geometry: PageGeometry, confidence: number, unreadWriting = false): void {
  if (confidence <= LOW_CONFIDENCE) {
    warn(
      geometry,
      'LOW_CONFIDENCE',
      `OCR is unsure of this page (confidence ${confidence}): words may be wrong or missing.`,
    );
  } else if (unreadWriting) {
    warn(geometry, 'LOW_CONFIDENCE', 'Some writing on this page, such as an entry by hand, could not be read.');
  }
}

function warnOfPictures(geometry: PageGeometry, unread: readonly Picture[]): void {
  if (areWorthAWarning(unread, geometry))
    warn(geometry, 'PICTURE_UNREAD', 'A picture that may hold text was not read.');
}

const lengthOf = (spans: readonly Span[]): number => sum(spans, (span) => span.text.length);

/** A page that OCR could not clear of doubt is rated `good` at best. */
const CONFIDENCE_IN_DOUBT = 90;

/** The text layer, with OCR's words for its doubtful ones and for its pictures. */
function patched({ geometry: given, decision, pictures }: AssessedPage, reading: OcrReading): SourcedPage {
  const mended = decision.needsOcr ? { ...given, spans: mendDoubts(given, reading) } : given;
  const { geometry, unread } = withPictureText(mended, pictures, reading);
  warnOfPictures(geometry, reading.unreadWriting ? pictures : unread.filter(({ beside }) => beside));
  const { spans } = geometry;
  let confidence = Math.round(sum(spans, (span) => span.confidence * span.text.length) / lengthOf(spans)) || 0;
  if (spans.some(isDoubtful)) {
    warn(geometry, 'LOW_CONFIDENCE', 'A font of this page misnames its glyphs, and OCR could not read some of them.');
    confidence = Math.min(confidence, CONFIDENCE_IN_DOUBT);
  } else warnOfConfidence(geometry, confidence);
  const reason = decision.needsOcr || unread.length === pictures.length ? decision.reason : 'text-in-pictures';
  return { geometry, source: 'text-layer', reason, confidence, skew: reading.skew };
}

async function readByOcr(
  render: OcrPage['render'],
  page: AssessedPage,
  backends: readonly OcrBackend[],
  options: ReadOptions,
): Promise<SourcedPage | undefined> {
  const { decision, forced } = page;
  const geometry = await withSize(render, page.geometry);
  const recognized = geometry && (await recognize(render, geometry, backends, options));
  if (!geometry || !recognized) return undefined;
  const { reading, source } = recognized;
  if (decision.reason === 'doubtful-words' && !forced && reading.precision === 'word') return patched(page, reading);
  const confidence = Math.round(reading.confidence);
  warnOfConfidence(geometry, confidence, reading.unreadWriting);
  return {
    geometry: mergeReading(geometry, forced ? [] : decision.trusted, reading),
    source,
    reason: forced ? 'forced' : decision.reason,
    confidence,
    skew: reading.skew,
  };
}

/** OCR is shown the pictures alone. */
async function readPictures(
  render: OcrPage['render'],
  page: AssessedPage,
  backends: readonly OcrBackend[],
  options: ReadOptions,
): Promise<SourcedPage | undefined> {
  const windows = page.pictures.map(windowOn);
  const renderWindows = async (dpi: number) => onlyWithin(await render(dpi), windows);
  const exact = backends.filter((backend) => !backend.coarse);
  const recognized = await recognize(renderWindows, page.geometry, exact, options);
  return recognized?.reading.precision === 'word' ? patched(page, recognized.reading) : undefined;
}

/** What is left of a page that OCR should have read. */
function withoutOcr({ geometry, decision: { reason, readable } }: AssessedPage): SourcedPage {
  if (reason !== 'garbled-text' && reason !== 'doubtful-words')
    return { geometry, source: 'unread', reason, confidence: 0 };
  const share = lengthOf(readable) / lengthOf(geometry.spans);
  warn(
    geometry,
    'GARBLED_TEXT',
    'The text layer is garbled. What is not language was left out; the rest may have wrong letters.',
  );
  const source = share < 0.5 ? 'unread' : 'text-layer';
  return {
    geometry: { ...geometry, spans: readable },
    source,
    reason: 'garbled-text',
    confidence: Math.round(80 * share),
  };
}

/** Settles where a page's text comes from: its text layer, the first backend that succeeds, both, or nowhere. */
export async function sourcePage(
  render: OcrPage['render'],
  page: AssessedPage,
  backends: readonly OcrBackend[],
  options: ReadOptions,
): Promise<SourcedPage> {
  const { geometry, decision, forced, pictures } = page;
  const readWith = decision.needsOcr || forced ? readByOcr : readPictures;
  const read = wantsOcr(page) && backends.length > 0 && (await readWith(render, page, backends, options));
  if (read) return read;
  warnOfPictures(geometry, pictures);
  if (!decision.needsOcr && decision.reason !== 'past-limit')
    return { geometry, source: 'text-layer', reason: decision.reason, confidence: 100 };
  if (decision.needsOcr && backends.length === 0) warn(geometry, 'OCR_NEEDED', 'The page needs OCR, which is off.');
  return withoutOcr(page);
}
