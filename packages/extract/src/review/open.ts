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

/** In pages. Each batch opens the file and its fonts anew, and other files get their turn between batches. */
const BATCH = { least: 2, most: 16 };
/** Opening takes longer in a longer file, so that has larger batches. */
const MOST_BATCHES = 100;

/** Batches are small only at the start, and only where a reader waits for the first pages. */
function* batchesOf(plans: readonly SheetPlan[], threads: number, isWatched: boolean): Generator<SheetPlan[]> {
  const most = Math.max(BATCH.most, Math.ceil(plans.length / MOST_BATCHES));
  const rounds = Math.ceil(plans.length / (most * threads));
  const even = Math.ceil(plans.length / (rounds * threads));
  for (let start = 0, size = 0; start < plans.length; start += size) {
    size = Math.max(BATCH.least, isWatched ? Math.min(most, start >> 1) : even);
    yield plans.slice(start, start + size);
  }
}

/** Draws on all the threads. A slow reader holds the drawing back. */
export async function* drawInOrder<Drawn>(
  { plans, copy }: Drawing,
  { draw, threads }: Drawer,
  isWatched = false,
): AsyncGenerator<Drawn> {
  const underWay: Promise<Drawn[]>[] = [];
  for (const batch of batchesOf(
    plans.filter(({ withheld }) => !withheld),
    threads,
    isWatched,
  )) {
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
    plans.map((own, index) => fillingsOf(drawInOrder<DrawnSheet>({ plans: own }, drawers[index]!, true), own)),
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
  const fillings = (isWatched: boolean): AsyncIterable<Filling> =>
    fillingsOf(drawInOrder<DrawnSheet>({ plans }, drawer, isWatched), plans);
  async function finish(): Promise<Conversion<EncodedFile>> {
    const all: Filling[] = [];
    for await (const filling of fillings(false)) all.push(filling);
    return { ...summary, files: [{ suffix: FIRST_SUFFIXES.html, bytes: encodePieces(fillSlots(page, all)) }] };
  }
  return { page, summary, fillings: () => fillings(true), finish };
}
