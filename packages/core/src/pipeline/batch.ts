import { throwIfAborted, toPdfxError } from '../errors.ts';
import { emptyGeometry } from '../model/geometry.ts';
import { DEFAULT_TEXT_DENSITY_THRESHOLD } from '../ocr/decision.ts';
import type { PageRef, ReadPage } from './pages.ts';
import { assessPage, pastLimit, type ReadOptions, type SourcedPage, sourcePage, wantsOcr } from './read-page.ts';
import type { Slots } from './slots.ts';
import { OCR_PAGE_SECONDS, PAGE_SECONDS, type Supervisor } from './supervisor.ts';

/** OCR is cancelled at its deadline; only a thread that cannot even do that is ended, this many seconds later. */
const GRACE_SECONDS = 10;

export interface BatchOptions extends Partial<Omit<ReadOptions, 'ocrSeconds'>> {
  /** Seconds for one page. Without a supervisor, only OCR can be held to it. */
  pageTimeout?: number;
  supervisor?: Supervisor;
  onPage?(): void;
  /** Called before a page goes to OCR. */
  onOcr?(): void;
}

function layOut({ layout, tables }: Slots, index: number, page: SourcedPage): ReadPage {
  const { geometry, source, reason, confidence, skew } = page;
  const { pageNum, width, height, precision, links, warnings } = geometry;
  const summary = { pageNum, source, reason, confidence, width, height, precision, links };
  try {
    return { index, summary, laidOut: layout.layOutPage(geometry, tables), skew, warnings };
  } catch (cause) {
    const { message } = toPdfxError(cause, 'INTERNAL', 'The page could not be laid out');
    return {
      index,
      summary: { ...summary, source: 'unread', reason: 'unreadable', confidence: 0 },
      laidOut: layout.layOutPage(emptyGeometry(pageNum, width, height)),
      warnings: [...warnings, { code: 'PAGE_UNREADABLE', message, page: pageNum }],
    };
  }
}

export async function readBatch(slots: Slots, refs: Iterable<PageRef>, given: BatchOptions): Promise<ReadPage[]> {
  const { supervisor, pageTimeout } = given;
  const textSeconds = pageTimeout ?? PAGE_SECONDS;
  const ocrSeconds = pageTimeout ?? OCR_PAGE_SECONDS;
  const options: ReadOptions = {
    ocr: given.ocr ?? 'auto',
    languages: given.languages ?? [],
    textDensityThreshold: given.textDensityThreshold ?? DEFAULT_TEXT_DENSITY_THRESHOLD,
    ocrSeconds: supervisor ? ocrSeconds : pageTimeout,
    signal: given.signal,
  };
  const backends = options.ocr === 'off' ? [] : [slots.ocr ?? []].flat();
  const inOcr = new Set<number>();
  let lastTurn: Promise<unknown> = Promise.resolve();

  /** Only the waits for OCR overlap. All else is done in turn, so the page that holds the thread up is known. */
  function inTurn<T>(index: number, seconds: number, step: () => T | Promise<T>): Promise<T> {
    const turn = lastTurn.then(() => {
      supervisor?.watch(seconds, index);
      return step();
    });
    lastTurn = turn.then(watchOcr, watchOcr);
    return turn;
  }

  function watchOcr(): void {
    const [oldest] = inOcr;
    if (oldest !== undefined) supervisor?.watch(ocrSeconds * backends.length + GRACE_SECONDS, oldest);
  }

  async function read({ file, pageNum, index }: PageRef): Promise<ReadPage> {
    const earlier = supervisor?.recall(index);
    if (typeof earlier === 'object') return earlier;
    const assessed = earlier
      ? pastLimit(pageNum, earlier)
      : await inTurn(index, textSeconds, () => assessPage(file, pageNum, options));
    const dear = wantsOcr(assessed) && backends.length > 0;
    if (dear) {
      given.onOcr?.();
      inOcr.add(index);
      lastTurn = lastTurn.then(watchOcr);
    }
    const render = (dpi: number) => inTurn(index, ocrSeconds, () => file.renderPage(pageNum, dpi));
    const sourced = await sourcePage(render, assessed, backends, options);
    inOcr.delete(index);
    const page = await inTurn(index, textSeconds, () => layOut(slots, index, sourced));
    if (!earlier) supervisor?.keep(page, dear);
    return page;
  }

  const pages: ReadPage[] = [];
  const waiting = (function* () {
    yield* refs;
  })();
  async function readWaitingPages(): Promise<void> {
    for (const ref of waiting) {
      throwIfAborted(options.signal);
      pages.push(await read(ref));
      given.onPage?.();
    }
  }

  await Promise.all(Array.from({ length: backends[0]?.concurrency ?? 1 }, readWaitingPages));
  return pages.sort((a, b) => a.index - b.index);
}
