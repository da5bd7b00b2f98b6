import type { PiiMap } from '@pdfx/extract/pii';
import { say } from './report.ts';

/**
 * Redacts with the map of a file, which is extended with what `onMap` receives.
 * The map is on the disk before the output is, so no placeholder is ever without its value.
 */
export async function withMapFile<T>(
  path: string,
  run: (options: { map: PiiMap | undefined; onMap(map: PiiMap): void }) => Promise<T>,
): Promise<T> {
  const { updateMapFile } = await import('@pdfx/extract/pii');
  let output!: T;
  await updateMapFile(
    path,
    async (map) => {
      let extended = map;
      output = await run({
        map,
        onMap: (next) => {
          extended = next;
        },
      });
      return extended;
    },
    { key: process.env.PDFX_MAP_KEY, onWait: () => say(`Waiting for another run that holds the map file ${path}.`) },
  );
  return output;
}
