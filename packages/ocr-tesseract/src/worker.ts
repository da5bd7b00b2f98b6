import { workerData } from 'node:worker_threads';
import { type Serving, serve } from '@pdfx/core/threads';
import { createEngine } from './engine/engine.ts';
import { atResolution } from './image/pixels.ts';
import { readImage } from './read/page.ts';
import type { Job, Outcome } from './threads.ts';

/** The engine's memory never shrinks, so its thread is replaced after this many pages. */
const PAGES_OF_A_THREAD = 100;

const engine = createEngine(workerData.langPath);
let pages = 0;

async function read({ image, dpi, languages, mayZoom, timeout }: Job, thread: Serving): Promise<Outcome> {
  thread.watch(timeout);
  if (++pages >= PAGES_OF_A_THREAD) thread.retire();
  try {
    return readImage(await engine, atResolution(image, dpi), languages, mayZoom);
  } catch (error) {
    // An engine that has failed may be in any state.
    thread.retire();
    throw error;
  }
}

serve(read, 'OCR_FAILED', 'Tesseract could not read the page');
