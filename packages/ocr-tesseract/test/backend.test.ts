import { execFile } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { checkOcrBackend } from '@pdfx/core/testing';
import { afterAll, expect, it } from 'vitest';
import { createTesseractOcr } from '../dist/index.mjs';
import { LEASE, lease, sheetPage, textOf } from './sheets.ts';

const { resolve } = createRequire(import.meta.url);
const langPath = mkdtempSync(join(tmpdir(), 'pdfx-models-'));
const ocr = createTesseractOcr({ workers: 1, langPath });
const page = sheetPage(lease);
afterAll(async () => {
  await ocr.close();
  rmSync(langPath, { recursive: true });
});

it('keeps the contract of a backend', () => checkOcrBackend(ocr));

it('reads a page the same whatever came before it', async () => {
  const first = await ocr.recognize(page, { languages: [] });
  await ocr.recognize(
    sheetPage(({ write }) => write(['المادة الأولى من القانون'], 300, 80, '14px Naskh')),
    { languages: [] },
  );
  expect(await ocr.recognize(page, { languages: [] })).toEqual(first);
});

it('takes more models from langPath', async () => {
  copyFileSync(
    resolve('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz'),
    join(langPath, 'own.traineddata.gz'),
  );
  expect(textOf(await ocr.recognize(page, { languages: ['own'] }))).toBe(LEASE.join(' '));
});

it('takes a language by its two-letter code', async () => {
  expect(textOf(await ocr.recognize(page, { languages: ['en'] }))).toBe(LEASE.join(' '));
});

it('keeps the print of a line with an entry by hand, and says that some writing is unread', async () => {
  const filledIn = sheetPage((pen) => {
    lease(pen);
    pen.write(['Deposit'], 30, 260);
    pen.write(['monthly'], 300, 260);
    for (let x = 82; x < 290; x += 9) {
      pen.context.beginPath();
      pen.context.moveTo(x, 260);
      pen.context.bezierCurveTo(x + 14, 244 + (x % 7), x - 8, 246 + (x % 5), x + 8, 261 - (x % 4));
      pen.context.stroke();
    }
  });
  const reading = await ocr.recognize(filledIn, { languages: ['eng'] });
  expect(textOf(reading)).toMatch(/Deposit .*monthly$/);
  expect(reading.unreadWriting).toBe(true);
  expect((await ocr.recognize(page, { languages: ['eng'] })).unreadWriting).toBe(false);
});

it.each(['deu', '../eng'])('refuses the language %s, for which it has no model', async (language) => {
  await expect(ocr.recognize(page, { languages: [language] })).rejects.toMatchObject({
    code: 'INVALID_OPTIONS',
    message: expect.stringContaining('langPath'),
  });
});

it('survives a model that does not load', async () => {
  writeFileSync(join(langPath, 'bad.traineddata'), 'not a model');
  await expect(ocr.recognize(page, { languages: ['bad'] })).rejects.toMatchObject({ code: 'OCR_FAILED' });
  expect(textOf(await ocr.recognize(page, { languages: [] }))).toBe(LEASE.join(' '));
});

it('stops in the middle of a page, and goes on with the next', async () => {
  const controller = new AbortController();
  const render = (dpi) => page.render(dpi).finally(() => setImmediate(() => controller.abort()));
  const stopped = ocr.recognize({ ...page, render }, { languages: [], signal: controller.signal });
  const next = ocr.recognize(page, { languages: [] });
  await expect(stopped).rejects.toMatchObject({ code: 'ABORTED' });
  expect(textOf(await next)).toBe(LEASE.join(' '));
});

it('lets the process end without close, and writes nothing in the working directory', async () => {
  const cwd = mkdtempSync(join(langPath, 'cwd-'));
  const script = `
    const { createTesseractOcr } = await import(${JSON.stringify(new URL('../dist/index.mjs', import.meta.url))});
    const render = async (dpi) => ({ data: new Uint8Array(90000).fill(255), width: 300, height: 300, dpi });
    const { spans } = await createTesseractOcr().recognize({ pageNum: 1, width: 72, height: 72, render }, { languages: [] });
    console.log(spans.length);`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd });
  expect(stdout).toBe('0\n');
  expect(readdirSync(cwd)).toEqual([]);
});
