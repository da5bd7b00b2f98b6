import { writeFileSync } from 'node:fs';

/** The folder of open data that a script was given. */
export function dataFolder(): string {
  const folder = process.argv[2];
  if (!folder) throw new Error('Give the folder of open data: docs/names.md says what it holds.');
  return folder;
}

/** Data is written as a module, which every bundler can follow and split off. */
export function writeData(name: string, values: Record<string, string | number>): void {
  const credit = '/*! Made by the scripts of @pdfx/pii from the works that its NOTICE lists. */\n';
  writeFileSync(
    new URL(`../data/${name}.mjs`, import.meta.url),
    `${credit}export default ${JSON.stringify(values, null, 2)};\n`,
  );
}
