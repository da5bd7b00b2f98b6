import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Gives a data file of pdfjs-dist by its path there, such as `cmaps/UniJIS-UCS2-H.bcmap`. It throws when it has none. */
export type Assets = (path: string) => Uint8Array;

export const installedAssets: Assets = (path) =>
  readFileSync(createRequire(import.meta.url).resolve(`pdfjs-dist/${path}`));

export class MissingAsset extends Error {}

export function loadAsset(assets: Assets, path: string): Uint8Array {
  try {
    return assets(path);
  } catch {
    throw new MissingAsset();
  }
}
