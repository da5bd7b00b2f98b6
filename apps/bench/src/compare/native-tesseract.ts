import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { pageCountOf } from '../pdfs.ts';

const run = promisify(execFile);
const DPI = '300';

async function readPage(path: string, pageNum: number, lang: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'pdfx-bench-'));
  try {
    const range = ['-f', `${pageNum}`, '-l', `${pageNum}`];
    await run('pdftoppm', [...range, '-r', DPI, '-gray', path, join(folder, 'page')]);
    const image = join(folder, readdirSync(folder)[0]!);
    // With a process on each core, its own threads would only contend.
    const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
    return (await run('tesseract', [image, '-', '-l', lang, '--dpi', DPI], { env })).stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The system's Tesseract with its own models, a process on each core, on pages that poppler draws. */
export function nativeTesseract(lang: string): (path: string) => Promise<string> {
  const onACore = pLimit(availableParallelism());
  return async (path) => {
    const pages = Array.from({ length: pageCountOf(path) }, (_, index) => onACore(readPage, path, index + 1, lang));
    return (await Promise.all(pages)).join('\f');
  };
}
