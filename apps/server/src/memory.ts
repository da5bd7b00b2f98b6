import { createRequire } from 'node:module';

/** From glibc's malloc.h. */
const M_MMAP_THRESHOLD = -3;
/** In bytes: glibc's own starting value. Setting it keeps it from rising to 32 MB with each large block that is freed. */
const OWN_MAPPING_FROM = 128 * 1024;
const TRIM_INTERVAL_MS = 5000;

/**
 * glibc keeps what page images freed, in a heap for each thread, so a process that runs OCR grows for hours with no
 * leak. This has it give such memory back. It applies to the whole process, so the library does not do it.
 */
export function keepMemoryFlat(): void {
  if (process.platform !== 'linux') return;
  try {
    const koffi: typeof import('koffi') = createRequire(import.meta.url)('koffi');
    const glibc = koffi.load('libc.so.6');
    const trim = glibc.func('int malloc_trim(size_t)');
    glibc.func('int mallopt(int, int)')(M_MMAP_THRESHOLD, OWN_MAPPING_FROM);
    setInterval(() => trim.async(0, () => {}), TRIM_INTERVAL_MS).unref();
  } catch {
    // Another C library, such as Alpine's, has neither the function nor the fault; and koffi is optional.
  }
}
