import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The PDFs of a folder, or the one file named. */
export const pdfsIn = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => /\.pdf$/i.test(name))
        .map((name) => join(path, name))
    : [path];
