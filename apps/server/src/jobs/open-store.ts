import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PdfxError } from '@pdfx/extract';
import { writeWhole } from '@pdfx/extract/internal';
import type { Store } from './store.ts';

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

async function openFolder(folder: string): Promise<Store> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(({ code }) => {
    throw new PdfxError('INVALID_OPTIONS', `PDFX_STORE cannot be made a folder (${code}).`);
  });
  return {
    put: (name, content) => writeWhole(join(folder, name), content, { mode: 0o600, flush: true }),
    get: (name) => readFile(join(folder, name)).catch(unlessMissing),
    delete: (name) => rm(join(folder, name), { force: true }),
    async *list() {
      for (const name of await readdir(folder)) {
        const stats = await stat(join(folder, name)).catch(unlessMissing);
        if (stats) yield { name, modified: stats.mtime };
      }
    },
  };
}

export async function openStore(location: string): Promise<Store> {
  if (location.startsWith('s3://')) return (await import('./s3.ts')).openBucket(new URL(location));
  if (location.includes('://')) throw new PdfxError('INVALID_OPTIONS', 'PDFX_STORE must be a folder or an s3:// URL.');
  return openFolder(location);
}
