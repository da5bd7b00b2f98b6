/** Where the body crowds a running header or footer, the page takes it for one of its own lines. The other pages know it. */
import {
  type Block,
  gather,
  isBody,
  sliceText,
  WordFlag,
  wordBox,
  wordCount,
  wordFlags,
  wordStart,
} from '@pdfx/core/internal';
import type { Draft } from '../draft.ts';
import type { Side } from './aside.ts';
import { ENOUGH_REPEATS, repeats, type Sighting, sightingOf } from './repetition.ts';
import { kindAt, wordingOf } from './wording.ts';

/** As a share of the page's height. */
const OUTER_DEPTH = 0.15;
/** A running footer has no more lines. */
const MAX_LINES = 4;
/** In points: the parts of one line of a footer stand this level. */
const SAME_LINE = 2;

/** The pages on which to look for it, from the page that lacks it. */
const NEARBY = [-4, -3, -2, -1, 1, 2, 3, 4];

/** The sightings of each wording, by page. */
type Known = Map<string, Map<number, Sighting[]>>;

const isRunning = ({ kind }: Block): boolean => kind === 'header' || kind === 'footer' || kind === 'page-number';

/** The offset and the top of each line of a block, from one end inwards. */
function outerLines(block: Block, side: Side, most = MAX_LINES): { start: number; end: number; y: number }[] {
  const count = wordCount(block);
  const lines: { start: number; end: number; y: number }[] = [];
  let end = block.text.length;
  for (let step = 0; step < count && lines.length <= most; step++) {
    const index = side === 'top' ? step : count - 1 - step;
    if (!(wordFlags(block, index) & WordFlag.LineStart)) continue;
    const start = wordStart(block, index);
    if (side === 'top' && lines.length > 0) lines.at(-1)!.end = start;
    lines.push({ start, end, y: wordBox(block, index).y0 });
    if (side === 'bottom') end = start;
  }
  return lines.slice(0, most);
}

/** Each line of the running blocks, with the left, middle and right parts of a line as one. */
function knownLines(pages: readonly (readonly Block[])[]): Known {
  const known: Known = new Map();
  for (const blocks of pages) {
    const lines: { text: string; y: number }[] = [];
    for (const block of blocks.filter(isRunning)) {
      for (const { start, end, y } of outerLines(block, 'top')) {
        const level = lines.find((line) => Math.abs(line.y - y) < SAME_LINE);
        if (level) level.text += ` ${block.text.slice(start, end)}`;
        else lines.push({ text: block.text.slice(start, end), y });
      }
    }
    for (const { text, y } of lines) {
      const { page } = blocks[0]!;
      const byPage = known.get(wordingOf(text)) ?? new Map<number, Sighting[]>();
      known.set(wordingOf(text), byPage.set(page, [...(byPage.get(page) ?? []), sightingOf(text, page, y)]));
    }
  }
  return known;
}

function isKnown(text: string, page: number, y: number, known: Known): boolean {
  const byPage = known.get(wordingOf(text));
  if (!byPage || byPage.has(page)) return false;
  // Where it first stands, it may be the title that the header repeats.
  if (page < byPage.keys().next().value!) return false;
  const own = sightingOf(text, page, y);
  const around = gather(NEARBY, (step) => byPage.get(page + step) ?? []);
  return around.filter((other) => repeats(own, other)).length >= ENOUGH_REPEATS;
}

/** Cuts the known lines off one end of a block. The block is undefined when nothing else is left of it. */
function cutOff(block: Draft, side: Side, known: Known): { kept: Draft | undefined; cut: Draft } | undefined {
  const { text, page, language, size } = block;
  const lines = outerLines(block, side);
  const unknown = lines.findIndex(({ start, end, y }) => !isKnown(text.slice(start, end), page, y, known));
  const innermost = lines[(unknown < 0 ? lines.length : unknown) - 1];
  if (!innermost) return undefined;
  const at = side === 'top' ? innermost.end : innermost.start;
  const [before, after] = [sliceText(block, 0, text.slice(0, at).trimEnd().length), sliceText(block, at, text.length)];
  const [cut, kept] = side === 'top' ? [before, after] : [after, before];
  return {
    cut: { kind: kindAt(side, cut.text), ...cut, page, language, size },
    kept:
      kept.text === ''
        ? undefined
        : { ...block, ...kept, look: { ...block.look!, filled: block.look!.filled || side === 'bottom' } },
  };
}

function isAt(side: Side, block: Draft, height: number): boolean {
  if (!block.look || !isBody(block)) return false;
  if (side === 'top') return wordBox(block, 0).y1 < OUTER_DEPTH * height;
  return wordBox(block, wordCount(block) - 1).y0 > (1 - OUTER_DEPTH) * height;
}

function cleared(blocks: Draft[], side: Side, height: number, known: Known): Draft[] {
  const cuts: Draft[] = [];
  const rest: Draft[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    // Only the ends of a column reach the edge. Two blocks there may both belong to it.
    const outer = blocks[side === 'top' ? index - 2 : index + 2];
    const endsColumn = outer?.look?.region !== block.look?.region;
    const parts = endsColumn && isAt(side, block, height) ? cutOff(block, side, known) : undefined;
    if (parts) cuts.push(parts.cut);
    const kept = parts ? parts.kept : block;
    if (kept) rest.push(kept);
  }
  return side === 'top' ? cuts.concat(rest) : rest.concat(cuts);
}

/** The blocks of each page, with the running lines that stood in its body moved to its ends. */
export function withoutStranded(pages: Draft[][], heights: readonly number[]): Draft[][] {
  const known = knownLines(pages);
  if (known.size === 0) return pages;
  return pages.map((blocks, index) =>
    cleared(cleared(blocks, 'top', heights[index]!, known), 'bottom', heights[index]!, known),
  );
}
