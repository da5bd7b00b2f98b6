import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { convert, extract } from '@pdfx/extract';
import { textPdf } from '@pdfx/fixtures';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const line = 'It is up to us to do as we say, and to pay on the day. '.repeat(70);
const large = await textPdf(Array(110).fill([line]));
const JSON_OUTPUT = { format: 'json', pii: 'off' };

describe.each([true, false])('with isolate %s, writeLarge', (isolate) => {
  test('gets a large output whole, and no small one', async () => {
    let written = Buffer.alloc(0);
    const writeLarge = vi.fn(async (parts) => {
      written = await buffer(parts);
    });
    expect((await convert(large, { ...JSON_OUTPUT, isolate, writeLarge })).files).toEqual([]);
    expect(written.equals((await convert(large, JSON_OUTPUT)).files[0].bytes)).toBe(true);
    expect((await convert(large, { ...JSON_OUTPUT, pages: '1', isolate, writeLarge })).files).toHaveLength(1);
    expect(writeLarge).toHaveBeenCalledOnce();
  });

  test('fails the conversion when it fails, also after the last part', async () => {
    const refuse = () => Promise.reject(new Error('ENOSPC'));
    for (const writeLarge of [refuse, (parts) => buffer(parts).then(refuse)])
      await expect(convert(large, { ...JSON_OUTPUT, isolate, writeLarge })).rejects.toMatchObject({
        code: 'OUTPUT_FAILED',
      });
  });

  test('learns that a cancelled output is not whole', async () => {
    const cancel = new AbortController();
    let taking = Promise.resolve();
    const take = async (parts) => {
      for await (const _ of parts) await new Promise((resolve) => setImmediate(resolve, cancel.abort()));
    };
    const writeLarge = (parts) => {
      taking = take(parts);
      return taking;
    };
    const converting = convert(large, { ...JSON_OUTPUT, isolate, writeLarge, signal: cancel.signal });
    await expect(converting).rejects.toMatchObject({ code: 'ABORTED' });
    await expect(taking).rejects.toMatchObject({ code: 'ABORTED' });
  });
});

test('a file that threads share gives what its bytes give', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pdfx-shared-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const small = await textPdf([[line]]);
  writeFileSync(join(folder, 'a.pdf'), Buffer.concat([small, Buffer.alloc(9_000_000, ' ')]));
  expect(await extract(join(folder, 'a.pdf'))).toEqual(await extract(small));
});
