import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Gives a data file of pdfjs-dist by its path there, such as `cmaps/UniJIS-UCS2-H.bcmap`. It throws when it has none. */
export type Assets = (path: string) => Uint8Array;

/** Where this package keeps a file of pdf.js. It is looked up by the package's name, so that a bundle finds it too. */
export const installedPath = (path: string): string =>
  createRequire(import.meta.url).resolve(`@pdfx/text-layer/pdfjs/${path}`);

export const installedAssets: Assets = (path) => readFileSync(installedPath(path));

export class MissingAsset extends Error {}

export function loadAsset(assets: Assets, path: string): Uint8Array {
  try {
    return assets(path);
  } catch {
    throw new MissingAsset();
  }
}
