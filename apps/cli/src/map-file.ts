import type { PiiMap, SharedMap } from '@pdfx/extract/pii';
import { say } from './report.ts';

/** A round lasts so many times as long as the last saving took. A map of any size then costs a fixed share of a batch. */
const ROUND_TO_SAVE = 30;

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

/**
 * Reads `count` inputs in turn, so that the map's numbers follow their order. It holds the map for a round of them, and
 * delivers those once it is saved. Between two rounds another run can take it.
 */
export async function readInRounds<Value>(
  path: string,
  count: number,
  read: (index: number, sharedMap: SharedMap) => Promise<Value>,
  deliver: (index: number, reading: Promise<Value>) => Promise<void>,
): Promise<void> {
  const { SharedMap } = await import('@pdfx/extract/pii');
  let roundMs = 0;
  for (let next = 0; next < count; ) {
    const round: Promise<Value>[] = [];
    const saved = withMapFile(path, async ({ map, onMap }) => {
      const sharedMap = new SharedMap(map);
      const end = performance.now() + roundMs;
      do {
        round.push(read(next + round.length, sharedMap));
        await round.at(-1)!.catch(() => {});
      } while (next + round.length < count && performance.now() < end);
      onMap(sharedMap.map);
      return performance.now();
    });
    roundMs = await saved.then(
      (readUntil) => ROUND_TO_SAVE * (performance.now() - readUntil),
      () => 0,
    );
    // A map that cannot be opened fails the input whose turn it is.
    do {
      const reading = round.shift();
      await deliver(
        next++,
        saved.then(() => reading!),
      );
    } while (round.length > 0);
  }
}
