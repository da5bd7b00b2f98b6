// Extracts a folder's PDFs over and over in one process, and prints its memory as it goes. It must then exit by itself.
import { extract } from '@pdfx/extract';
import { pdfsIn } from './pdfs.ts';

const EXTRACTIONS = 1000;
const AT_ONCE = 10;
const REPORT_EVERY = 100;

const files = process.argv.slice(2).flatMap(pdfsIn);
for (let done = 0; done < EXTRACTIONS; ) {
  await Promise.all(Array.from({ length: AT_ONCE }, () => extract(files[done++ % files.length]!, { ocr: 'off' })));
  if (done % REPORT_EVERY === 0)
    console.log(`${done} extractions: ${Math.round(process.memoryUsage.rss() / 2 ** 20)} MB`);
}
