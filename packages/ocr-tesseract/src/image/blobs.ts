import { type Box, heightOf, widthOf } from '@pdfx/core/internal';
import { quantile } from '../statistics.ts';
import type { Runs } from './pixels.ts';

/** Connected ink: a letter, a joined piece of an Arabic word, a dot. Its box is in pixels. */
export interface Blob extends Box {
  runs: Runs;
  area: number;
}

export const emptyBlob = (): Blob => ({ x0: 2 ** 29, y0: 2 ** 29, x1: 0, y1: 0, runs: [], area: 0 });

export function addRun(blob: Blob, y: number, x0: number, x1: number): void {
  blob.runs.push(y, x0, x1);
  blob.area += x1 - x0;
  if (x0 < blob.x0) blob.x0 = x0;
  if (x1 > blob.x1) blob.x1 = x1;
  if (y < blob.y0) blob.y0 = y;
  if (y >= blob.y1) blob.y1 = y + 1;
}

/** The ink before and after a column or a row. */
export function cutBlob({ runs }: Blob, { x = Infinity, y = Infinity }: { x?: number; y?: number }): [Blob, Blob] {
  const [before, after] = [emptyBlob(), emptyBlob()];
  for (let at = 0; at < runs.length; at += 3) {
    const [row, x0, x1] = [runs[at]!, runs[at + 1]!, runs[at + 2]!];
    const cut = row < y ? x : x0;
    if (x0 < cut) addRun(before, row, x0, Math.min(cut, x1));
    if (x1 > cut) addRun(after, row, Math.max(cut, x0), x1);
  }
  return [before, after];
}

/** Connected components, by union-find over runs that touch at a side or a corner. */
export function connect(runs: Runs): Blob[] {
  const count = runs.length / 3;
  const parents = new Int32Array(count);
  const rootOf = (run: number): number => {
    let root = run;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
    return root;
  };
  for (let run = 0, above = 0; run < count; run++) {
    parents[run] = run;
    const y = runs[3 * run]!;
    while (runs[3 * above]! < y - 1 || (runs[3 * above] === y - 1 && runs[3 * above + 2]! < runs[3 * run + 1]!))
      above++;
    for (let other = above; runs[3 * other] === y - 1 && runs[3 * other + 1]! <= runs[3 * run + 2]!; other++) {
      const a = rootOf(run);
      const b = rootOf(other);
      parents[Math.max(a, b)] = Math.min(a, b);
    }
  }
  const blobs: Blob[] = [];
  const blobOfRoot = new Int32Array(count);
  for (let run = 0; run < count; run++) {
    const root = rootOf(run);
    if (root === run) blobOfRoot[root] = blobs.push(emptyBlob()) - 1;
    addRun(blobs[blobOfRoot[root]!]!, runs[3 * run]!, runs[3 * run + 1]!, runs[3 * run + 2]!);
  }
  return blobs;
}

/** In pixels: anything lower is a dot or dirt at any resolution that can be read. */
export const MIN_LETTER_HEIGHT = 6;

/** The height of a typical letter, in pixels: the unit in which a page's other sizes are judged. */
export function letterHeight(blobs: readonly Blob[]): number {
  const letters = blobs.filter((blob) => heightOf(blob) >= MIN_LETTER_HEIGHT);
  // Weighing by width lets letters outvote specks; the cap keeps a picture or a frame from outvoting the letters.
  const weight = (blob: Blob): number => Math.min(widthOf(blob), 3 * heightOf(blob), 80);
  return quantile(letters, 0.5, heightOf, weight) || MIN_LETTER_HEIGHT;
}

/** Whether a blob is of a size to be a letter of the body text. */
export const isLetterSized = (blob: Blob, letter: number): boolean =>
  heightOf(blob) >= 0.55 * letter && heightOf(blob) <= 2 * letter;
