import { sparingOtherPages, ThreadPool } from '@pdfx/core/threads';
import { afterAll, expect, test } from 'vitest';

const pool = new ThreadPool({ file: new URL('./pool-worker.mjs', import.meta.url), size: 1 });
afterAll(() => pool.close());

test('a thread serves task after task, until it retires', async () => {
  const [first, second, third] = await Promise.all([pool.run('name'), pool.run('retire'), pool.run('name')]);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test.each([
  ['throw', { code: 'OCR_FAILED', message: 'It failed (SyntaxError).' }],
  ['exit', { code: 'INTERNAL' }],
  ['overrun', { code: 'TIMEOUT' }],
])('a task that does %s fails alone', async (task, error) => {
  const [failed, next] = await Promise.allSettled([pool.run(task), pool.run('name')]);
  expect(failed.reason).toMatchObject(error);
  expect(next.value).toBeGreaterThan(0);
});

test('a signal ends a task that waits, and one that runs', async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const first = pool.run('spin', { signal: running.signal });
  const second = pool.run('name', { signal: waiting.signal });
  waiting.abort();
  await expect(second).rejects.toMatchObject({ code: 'ABORTED' });
  running.abort();
  await expect(first).rejects.toMatchObject({ code: 'ABORTED' });
  expect(pool.free).toBe(1);
});

test('a page that uses up the heap is given up for this job alone, and the work goes on', async () => {
  const kept = new Map();
  const reason = await sparingOtherPages((salvage) => pool.run('devourPage', { salvage }), kept);
  expect(reason).toMatch(/^The page needs more/);
  expect(kept.size).toBe(0);
});

test('closing fails the tasks that run or wait', async () => {
  const tasks = Promise.allSettled([pool.run('spin'), pool.run('name')]);
  await pool.close();
  expect(await tasks).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
});
