import {
  type ComparisonDraft,
  type DrawnSheet,
  type Filling,
  fillingsOf,
  fillSlots,
  type SheetPlan,
} from '@pdfx/formats/review';
import { encodePieces } from '../encode.ts';
import { FIRST_SUFFIXES } from '../formats.ts';
import type { Drawing } from '../job/job.ts';
import type { Conversion, EncodedFile } from '../output.ts';
import type { DraftedReview } from './work.ts';

export interface Drawer {
  draw<Drawn>(drawing: Drawing): Promise<Drawn[]>;
  threads: number;
}

/** A review page whose images are still to come. */
export interface OpenReview extends Pick<DraftedReview, 'page' | 'summary'> {
  /** The images, in the order of the pages. */
  fillings(): AsyncIterable<Filling>;
  /** The page as one file, with all its images. */
  finish(): Promise<Conversion<EncodedFile>>;
}

/** In pages. Each batch opens the file anew, so only the first ones, which a reader waits for, are small. */
const BATCH = { least: 2, most: 16 };

function* batchesOf(plans: readonly SheetPlan[]): Generator<SheetPlan[]> {
  for (let start = 0, size = 0; start < plans.length; start += size) {
    size = Math.min(BATCH.most, Math.max(BATCH.least, start >> 1));
    yield plans.slice(start, start + size);
  }
}

/** Draws on all the threads. Other files get their turn between batches, and a slow reader holds the drawing back. */
export async function* drawInOrder<Drawn>({ plans, copy }: Drawing, { draw, threads }: Drawer): AsyncGenerator<Drawn> {
  const underWay: Promise<Drawn[]>[] = [];
  for (const batch of batchesOf(plans.filter(({ withheld }) => !withheld))) {
    const drawing = draw<Drawn>({ plans: batch, copy });
    // It is awaited in its turn, unless an earlier one has failed.
    drawing.catch(() => {});
    if (underWay.push(drawing) > threads) yield* await underWay.shift()!;
  }
  for (const drawing of underWay) yield* await drawing;
}

/** The images of the two versions of a comparison, by turns. */
export async function* comparisonFillings(
  { plans }: ComparisonDraft,
  drawers: readonly Drawer[],
): AsyncGenerator<Filling> {
  const versions = new Set(
    plans.map((own, index) => fillingsOf(drawInOrder<DrawnSheet>({ plans: own }, drawers[index]!), own)),
  );
  while (versions.size > 0) {
    for (const version of versions) {
      const { done, value } = await version.next();
      if (done) versions.delete(version);
      else yield value;
    }
  }
}

export function openReview({ page, plans, summary }: DraftedReview, drawer: Drawer): OpenReview {
  const fillings = (): AsyncIterable<Filling> => fillingsOf(drawInOrder<DrawnSheet>({ plans }, drawer), plans);
  async function finish(): Promise<Conversion<EncodedFile>> {
    const all: Filling[] = [];
    for await (const filling of fillings()) all.push(filling);
    return { ...summary, files: [{ suffix: FIRST_SUFFIXES.html, bytes: encodePieces(fillSlots(page, all)) }] };
  }
  return { page, summary, fillings, finish };
}
