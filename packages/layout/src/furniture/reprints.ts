/** Running text that neither its place nor its repeating gave away, found by what other pages have settled. */
import { isBody, wordBox } from '@pdfx/core/internal';
import type { Draft } from '../draft.ts';
import { relabel } from './aside.ts';
import { ENOUGH_REPEATS, MAX_DRIFT } from './repetition.ts';
import { isSentence } from './signs.ts';
import { isImprint } from './wording.ts';

type Pages = readonly (readonly Draft[])[];

/** A schedule's number, its title and the name of the agreement. */
const MAX_TITLE_BLOCKS = 3;
/** In characters. */
const MAX_TITLE_LENGTH = 120;
/** In characters: a shorter imprint, such as "Confidential", may also be a heading or a cell. */
const MIN_LEGEND_LENGTH = 35;

const isSameTitle = (block: Draft, before: Draft | undefined): boolean =>
  block.text === before?.text &&
  block.look !== undefined &&
  block.text.length <= MAX_TITLE_LENGTH &&
  !isSentence(block.text) &&
  Math.abs(wordBox(block, 0).y0 - wordBox(before, 0).y0) <= MAX_DRIFT;

/** A title such as "Exhibit B" that opens page after page is a title on the first, and a running header on the others. */
export function markRunningTitles(pages: Pages): void {
  let before: Draft[] = [];
  for (const blocks of pages) {
    const opening = blocks.find(isBody)?.look?.label === 'division' ? blocks.filter(isBody) : [];
    // The last block is what the page holds.
    for (let index = 0; index < Math.min(MAX_TITLE_BLOCKS, opening.length - 1); index++) {
      if (!isSameTitle(opening[index]!, before[index])) break;
      relabel(opening[index]!, 'header');
    }
    before = opening;
  }
}

/** A legend that is the header or footer of other pages is one wherever it stands. */
export function markKnownLegends(blocks: readonly Draft[]): void {
  const legends = new Map<string, { kind: 'header' | 'footer'; count: number }>();
  for (const { kind, text } of blocks) {
    if ((kind !== 'header' && kind !== 'footer') || text.length < MIN_LEGEND_LENGTH) continue;
    legends.set(text, { kind, count: (legends.get(text)?.count ?? 0) + 1 });
  }
  const lengths = new Set<number>();
  for (const [text, { count }] of legends) {
    if (count >= ENOUGH_REPEATS && isImprint(text)) lengths.add(text.length);
    else legends.delete(text);
  }
  if (lengths.size === 0) return;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    // On the first page it may be the title. The length spares hashing every paragraph.
    const legend = block.look && block.page > 1 && lengths.has(block.text.length) ? legends.get(block.text) : undefined;
    if (!legend) continue;
    // A page does not print its legend twice in a row.
    const isCopy = (other: Draft | undefined): boolean => other?.page === block.page && other.text === block.text;
    if (!isCopy(blocks[index - 1]) && !isCopy(blocks[index + 1])) relabel(block, legend.kind);
  }
}
