import {
  type Block,
  editBlock,
  isBody,
  offsetMover,
  sliceText,
  type TextEdit,
  WordFlag,
  wordCount,
  wordEnd,
  wordFlags,
  wordPage,
  wordStart,
} from '@pdfx/core/internal';

interface Range {
  start: number;
  end: number;
}

/** Punctuation that follows its word without a space, and that which precedes it so. */
const TRAILING = '.,;:!?)]”’،؛';
const LEADING = '([“‘';

/** Stretches of struck words, none of which crosses a table's cells. */
function struckRanges(block: Block): Range[] {
  const ranges: Range[] = [];
  for (let index = 0; index < wordCount(block); index++) {
    if (!(wordFlags(block, index) & WordFlag.Struck)) continue;
    const [start, end] = [wordStart(block, index), wordEnd(block, index)];
    const last = ranges.at(-1);
    if (last && (last.end === start || (last.end === start - 1 && block.text[last.end] === ' '))) last.end = end;
    else ranges.push({ start, end });
  }
  return ranges;
}

/** Takes a range out, with the one space beside it that would be left over. */
function deletionOf(text: string, { start, end }: Range): TextEdit {
  const before = text[start - 1] ?? '\n';
  const after = text[end] ?? '\n';
  if (before === ' ' && ` \t\n${TRAILING}`.includes(after)) return { start: start - 1, end, text: '' };
  return { start, end: after === ' ' && `\t\n${LEADING}`.includes(before) ? end + 1 : end, text: '' };
}

function struckBlock(block: Block, { start, end }: Range): Block {
  const placed = sliceText(block, start, end);
  return { kind: 'struck', ...placed, page: wordPage(placed, 0), language: block.language };
}

/** The block without its struck words, followed by a `struck` block for each deletion. */
export function takeOutStruck(block: Block): Block[] {
  const ranges = isBody(block) ? struckRanges(block) : [];
  if (ranges.length === 0) return [block];
  const edits = ranges.map((range) => deletionOf(block.text, range));
  const kept = editBlock(block, edits);
  const struck = ranges.map((range) => struckBlock(block, range));
  if (wordCount(kept) === 0) return struck;
  const move = offsetMover(edits);
  return [{ ...kept, page: wordPage(kept, 0), deletions: edits.map((edit) => move(edit.end, 'end')) }, ...struck];
}
