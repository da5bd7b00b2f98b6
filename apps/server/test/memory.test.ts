import { expect, test } from 'vitest';
import { keepMemoryFlat } from '../src/memory.ts';

const hasGlibc = Boolean(process.report.getReport().header.glibcVersionRuntime);
const MEGABYTE = 2 ** 20;

test.skipIf(!hasGlibc)('a page image gets a mapping of its own, which goes back to the system with it', async () => {
  const glibc = (await import('koffi')).default.load('libc.so.6');
  const [malloc, release] = [glibc.func('void *malloc(size_t)'), glibc.func('void free(void *)')];
  const fill = glibc.func('void *memset(void *, int, size_t)');
  keepMemoryFlat();
  // By default, this would teach glibc to keep blocks of such a size.
  release(malloc(30 * MEGABYTE));
  const images = Array.from({ length: 20 }, () => fill(malloc(8 * MEGABYTE), 1, 8 * MEGABYTE));
  const before = process.memoryUsage.rss();
  for (const image of images.slice(0, -1).filter((_, index) => index % 2 === 0)) release(image);
  expect(before - process.memoryUsage.rss()).toBeGreaterThan(50 * MEGABYTE);
});
