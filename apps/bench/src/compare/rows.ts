import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pageCountOf, pdfsIn } from '../pdfs.ts';
import type { Contest } from './measure.ts';

export interface Row extends Pick<Contest, 'files' | 'peers' | 'pdfx' | 'ocr'> {
  name: string;
}

const TEXT = { peers: ['liteparse', 'pdf-inspector'], pdfx: [''], ocr: false };

const largestFirst = (files: readonly string[]): string[] =>
  files.toSorted((a, b) => statSync(b).size - statSync(a).size);

/** The first of the files whose length is nearest to this many pages. */
const nearest = (files: readonly string[], pages: number): string[] =>
  files
    .map((file) => ({ file, distance: Math.abs(pageCountOf(file) - pages) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 1)
    .map(({ file }) => file);

/** The kinds of work that users wait for, each drawn from a corpus by a fixed rule. */
export function rowsOf(corpus: string): Row[] {
  const set = (name: string): string[] => pdfsIn(join(corpus, name)).sort();
  return [
    { name: 'scans', files: set('scanned'), peers: ['tesseract'], pdfx: [''], ocr: true },
    { ...TEXT, name: 'one', files: nearest(set('agreements'), 8) },
    { ...TEXT, name: 'pages', files: set('pages').slice(0, 69) },
    { ...TEXT, name: 'few', files: largestFirst(set('cuad')).slice(0, 8) },
    { ...TEXT, name: 'hundred', files: set('cuad').slice(0, 105) },
    { ...TEXT, name: 'all', files: set('cuad'), pdfx: ['', '--format json'] },
  ];
}
