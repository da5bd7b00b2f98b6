import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textPdf } from '@pdfx/fixtures';
import { expect, test } from 'vitest';
import { folderWith, pdfx } from './run.ts';

const lease = await textPdf([['The lease of Quillon House ends in May.']]);
const expected = { status: 0, stdout: '<!-- page 1 -->\n\nThe lease of Quillon House ends in May.\n', stderr: '' };

function setUp() {
  const folder = folderWith({ 'a.pdf': lease });
  const cache = join(folder, 'cache/pdfx');
  const run = (env?) => pdfx(folder, ['a.pdf'], { env: { XDG_CACHE_HOME: join(folder, 'cache'), ...env } });
  return { folder, run, entries: () => readdirSync(cache).map((name) => join(cache, name)) };
}

test('a run leaves the code of the command and its thread for the next, and nothing of the document', async () => {
  const { run, entries } = setUp();
  expect([await run(), await run()]).toEqual([expected, expected]);
  expect(entries().join()).toMatch(/command\.cjs.*thread\.cjs/);
  for (const entry of entries()) expect(readFileSync(entry).includes('Quillon')).toBe(false);
});

test('a cache that is cut short is made again', async () => {
  const { run, entries } = setUp();
  await run();
  const cut = entries().map((entry) => [entry, readFileSync(entry).subarray(0, 100)]);
  for (const [entry, bytes] of cut) writeFileSync(entry, bytes);
  expect(await run()).toEqual(expected);
  expect(cut.filter(([entry, bytes]) => readFileSync(entry).equals(bytes))).toEqual([]);
});

test('a batch adds the code that its later files needed to the cache', async () => {
  const contract = readFileSync(new URL('../../../docs/examples/services-agreement.pdf', import.meta.url));
  async function cachedBytes(later) {
    const folder = folderWith({
      'a1.pdf': lease,
      'a2.pdf': lease,
      ...Object.fromEntries(later.map((pdf, at) => [`b${at}.pdf`, pdf])),
    });
    const cache = join(folder, 'cache/pdfx');
    const { status } = await pdfx(folder, ['.', '--jobs', '1'], { env: { XDG_CACHE_HOME: join(folder, 'cache') } });
    expect(status).toBe(0);
    return readdirSync(cache).reduce((bytes, name) => bytes + statSync(join(cache, name)).size, 0);
  }
  expect(await cachedBytes(Array(24).fill(contract))).toBeGreaterThan(1.05 * (await cachedBytes([])));
});

test('it runs where no cache can be written, and writes none when told so', async () => {
  const { folder, run } = setUp();
  expect(await run({ XDG_CACHE_HOME: join(folder, 'a.pdf') })).toEqual(expected);
  expect(await run({ NODE_DISABLE_COMPILE_CACHE: '1' })).toEqual(expected);
  expect(readdirSync(folder)).toEqual(['a.pdf']);
});
