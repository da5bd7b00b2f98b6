import { withinDeadline } from '../abort.ts';
import { isPdfxError, throwIfAborted, toPdfxError } from '../errors.ts';
import type { Box } from '../model/box.ts';
import type { OcrBackend, OcrOptions, OcrPage, OcrReading } from '../ocr/backend.ts';
import { fillGaps, onlyWithin, textsWithin } from '../ocr/gaps.ts';
import type { WarningCode } from '../warnings.ts';
import { pageTooSlow } from './supervisor.ts';

/** A page with a picture that nothing could read is rated `good` at best. */
const CONFIDENCE_WITH_GAP = 90;

export interface Recognition extends OcrOptions {
  warn(code: WarningCode, message: string): void;
}

export interface Recognized {
  reading: OcrReading;
  /** The name of the backend. */
  source: string;
}

const hasText = ({ spans }: OcrReading): boolean => spans.some(({ text }) => text);

/** A failure is a warning. */
async function tryBackend(
  backend: OcrBackend,
  page: OcrPage,
  { warn, ...options }: Recognition,
): Promise<OcrReading | undefined> {
  try {
    return await withinDeadline({ seconds: options.timeout, late: pageTooSlow, signal: options.signal }, (signal) =>
      backend.recognize(page, { ...options, signal }),
    );
  } catch (cause) {
    throwIfAborted(options.signal);
    // A wrong option would fail every page alike.
    if (isPdfxError(cause) && cause.code === 'INVALID_OPTIONS') throw cause;
    const { code, message } = toPdfxError(cause, 'OCR_FAILED', 'OCR failed');
    warn(code === 'LIMIT_EXCEEDED' ? 'PAGE_LIMIT' : 'OCR_FAILED', message);
    return undefined;
  }
}

function withGapsFilled({ reading, source }: Recognized, texts: readonly string[], { warn }: Recognition): Recognized {
  const filled = fillGaps(reading, texts);
  if (reading.gaps!.every((_, index) => texts[index])) return { reading: filled, source };
  warn('PICTURE_UNREAD', 'A part of this page was taken for a picture, and not read. It may be an entry by hand.');
  return { reading: { ...filled, confidence: Math.min(filled.confidence, CONFIDENCE_WITH_GAP) }, source };
}

/** Has the other backends read the gaps of a reading, and nothing else of the page. */
async function readGaps(
  first: Recognized,
  boxes: readonly Box[],
  page: OcrPage,
  backends: readonly OcrBackend[],
  options: Recognition,
): Promise<Recognized> {
  const render = async (dpi: number) => onlyWithin(await page.render(dpi), boxes);
  const second = await recognizePage({ ...page, render }, backends, options);
  if (!second || !hasText(second.reading)) return withGapsFilled(first, [], options);
  options.warn(
    'OCR_FAILED',
    `${first.source} took a part of this page for a picture; ${second.source} read that part.`,
  );
  const { reading, source } = withGapsFilled(first, textsWithin(boxes, second.reading, page), options);
  return { reading: { ...reading, unreadWriting: reading.unreadWriting || second.reading.unreadWriting }, source };
}

/** The reading of the first backend that gives one. What it leaves unread goes to the next. */
export async function recognizePage(
  page: OcrPage,
  [backend, ...others]: readonly OcrBackend[],
  options: Recognition,
): Promise<Recognized | undefined> {
  if (!backend) return undefined;
  const reading = await tryBackend(backend, page, options);
  if (!reading) return recognizePage(page, others, options);
  const first = { reading, source: backend.name };
  if (!reading.gaps?.length) return first;
  const boxes = reading.gaps.flatMap(({ box }) => box ?? []);
  if (hasText(reading) && boxes.length === reading.gaps.length) return readGaps(first, boxes, page, others, options);

  // A gap with no place can only be closed by reading the whole page again.
  const second = await recognizePage(page, others, options);
  if (second && hasText(second.reading)) {
    options.warn('OCR_FAILED', `${first.source} did not read all of this page, so ${second.source} read it.`);
    return second;
  }
  if (hasText(reading)) return withGapsFilled(first, [], options);
  // When both find nothing, the page is blank.
  if (!second) options.warn('OCR_FAILED', `${first.source} gave no text for this page.`);
  return second;
}
