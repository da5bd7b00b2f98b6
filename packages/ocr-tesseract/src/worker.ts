import { parentPort, workerData } from 'node:worker_threads';
import { toPdfxError } from '@pdfx/core';
import { createEngine } from './engine/engine.ts';
import { readImage } from './read/page.ts';
import type { Job, Reply } from './threads.ts';

const engine = createEngine(workerData.langPath);

async function run({ image, languages, mayZoom }: Job): Promise<Reply> {
  try {
    return readImage(await engine, image, languages, mayZoom);
  } catch (cause) {
    const { code, message } = toPdfxError(cause, 'OCR_FAILED', 'Tesseract could not read the page');
    return { error: { code, message } };
  }
}

parentPort!.on('message', async (job: Job) => parentPort!.postMessage(await run(job)));
