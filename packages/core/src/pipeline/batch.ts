import { throwIfAborted, toPdfxError } from '../errors.ts';
import type { PageSummary } from '../model/document.ts';
import { emptyGeometry } from '../model/geometry.ts';
import { DEFAULT_TEXT_DENSITY_THRESHOLD } from '../ocr/decision.ts';
import type { Warning } from '../warnings.ts';
import { assessPage, type ReadOptions, type SourcedPage, sourcePage, wantsOcr } from './read-page.ts';
import type { OpenFile, Slots } from './slots.ts';

export interface BatchOptions extends Partial<ReadOptions> {
  onPage?(pageNum: number): void;
  /** Called before a page goes to OCR. */
  onOcr?(pageNum: number): void;
}

/** A page without its glyphs: plain data that can cross threads. */
export interface ReadPage {
  summary: PageSummary;
  laidOut: unknown;
  /** See `OcrReading`. */
  skew?: number;
  warnings: Warning[];
}

function layOut({ layout, tables }: Slots, { geometry, source, reason, confidence, skew }: SourcedPage): ReadPage {
  const { pageNum, width, height, precision, links, warnings } = geometry;
  const summary = { pageNum, source, reason, confidence, width, height, precision, links };
  try {
    return { summary, laidOut: layout.layOutPage(geometry, tables), skew, warnings };
  } catch (cause) {
    const { message } = toPdfxError(cause, 'INTERNAL', 'The page could not be laid out');
    return {
      summary: { ...summary, source: 'unread', reason: 'unreadable', confidence: 0 },
      laidOut: layout.layOutPage(emptyGeometry(pageNum, width, height)),
      warnings: [...warnings, { code: 'PAGE_UNREADABLE', message, page: pageNum }],
    };
  }
}

export async function readBatch(
  slots: Slots,
  file: OpenFile,
  pageNums: Iterable<number>,
  given: BatchOptions,
): Promise<ReadPage[]> {
  const options: ReadOptions = {
    ocr: given.ocr ?? 'auto',
    languages: given.languages ?? [],
    textDensityThreshold: given.textDensityThreshold ?? DEFAULT_TEXT_DENSITY_THRESHOLD,
    signal: given.signal,
  };
  const backends = options.ocr === 'off' ? [] : [slots.ocr ?? []].flat();
  const pages: ReadPage[] = [];
  const waiting = (function* () {
    yield* pageNums;
  })();
  // Text layers are read one at a time; only OCR overlaps.
  let lastAssessment: Promise<unknown> = Promise.resolve();

  async function readWaitingPages(): Promise<void> {
    for (const pageNum of waiting) {
      throwIfAborted(options.signal);
      const assessment = lastAssessment.then(() => assessPage(file, pageNum, options));
      lastAssessment = assessment;
      const assessed = await assessment;
      if (wantsOcr(assessed) && backends.length > 0) given.onOcr?.(pageNum);
      pages.push(layOut(slots, await sourcePage(file, assessed, backends, options)));
      given.onPage?.(pageNum);
    }
  }

  await Promise.all(Array.from({ length: backends[0]?.concurrency ?? 1 }, readWaitingPages));
  return pages.sort((a, b) => a.summary.pageNum - b.summary.pageNum);
}
