import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The PDFs of a folder, or the one file named. */
export const pdfsIn = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => /\.pdf$/i.test(name))
        .map((name) => join(path, name))
    : [path];

/** It needs poppler. */
export const pageCountOf = (path: string): number =>
  Number(/^Pages:\s+(\d+)/m.exec(execFileSync('pdfinfo', [path], { encoding: 'utf8', stdio: 'pipe' }))![1]);
