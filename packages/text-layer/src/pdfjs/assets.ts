import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path within the installed pdfjs-dist. Throws in a bundle that runs without it. */
export const assetPath = (path: string): string =>
  join(dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json')), path);

export function installedCMap(name: string): Uint8Array | undefined {
  try {
    return readFileSync(assetPath(`cmaps/${name}.bcmap`));
  } catch {
    return undefined;
  }
}
