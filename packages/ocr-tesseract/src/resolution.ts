import { OCR_PAGE_SECONDS, type OcrOptions, type OcrPage, type OcrReading, throwIfAborted } from '@pdfx/core/internal';
import { clamp } from './statistics.ts';
import type { OcrThreads } from './threads.ts';

/** In pixels: the long side of a page of any size is first drawn within these bounds, 200 and 300 dpi on A4. */
const LONG_SIDE = { min: 2300, max: 3550 };
/** Pixels of a page that is drawn again for its small print: A4 at 550 dpi. */
const MAX_ZOOMED_PIXELS = 30_000_000;
/** A scan gains nothing from being enlarged beyond this. */
const MAX_ENLARGEMENT = 2;
/** What is typed or drawn over a coarser scan needs more pixels than the scan has. */
const MIN_SCAN_DPI = 140;
/** A smaller step is not worth drawing the page again. */
const MIN_ZOOM = 1.25;

/** Draws a page at a resolution that suits most print, a scan pixel for pixel, and again if its print is small. */
export async function readPage(
  threads: OcrThreads,
  page: OcrPage,
  { languages, signal, timeout = OCR_PAGE_SECONDS }: OcrOptions,
): Promise<OcrReading> {
  throwIfAborted(signal);
  // The engine starts while the page is drawn.
  threads.warm();
  const { width, height, scanDpi } = page;
  const inches = Math.max(width, height) / 72;
  const finest = Math.min(
    72 * Math.sqrt(MAX_ZOOMED_PIXELS / (width * height)),
    MAX_ENLARGEMENT * (scanDpi ?? Infinity),
  );
  let dpi = clamp(scanDpi ?? 300, Math.min(300, LONG_SIDE.min / inches), LONG_SIDE.max / inches);
  for (let mayZoom = finest > MIN_ZOOM * dpi; ; mayZoom = false) {
    // The thread enlarges a scan in a fraction of the time that drawing it larger takes.
    const image = await page.render(scanDpi && scanDpi >= MIN_SCAN_DPI ? Math.min(dpi, scanDpi) : dpi);
    const outcome = await threads.run({ image, dpi, languages, mayZoom, timeout }, { signal });
    if (!('zoom' in outcome)) return outcome;
    dpi = Math.min(finest, dpi * outcome.zoom);
  }
}
